namespace Fixstep
{
    /// <summary>
    /// Converts between fixstep's axes and an engine's, so that a level which both load lies in one place. It uses
    /// floats, so keep it out of systems.
    /// </summary>
    public sealed class Axes
    {
        /// <summary>Left-handed: its importers negate a file's X. A camera looks along +Z.</summary>
        public static readonly Axes Unity = new Axes(-1);
        /// <summary>Right-handed, as a file is. A camera looks along -Z.</summary>
        public static readonly Axes Godot = new Axes(1);

        // Where it is -1 the map is a mirror, which reverses every turn.
        readonly int hand;

        Axes(int hand) { this.hand = hand; }

        /// <summary>A position or a direction in the engine's axes.</summary>
        public EngineVector ToEngine(Vec3 v) =>
            new EngineVector(hand * (float)v.X.ToDouble(), (float)v.Z.ToDouble(), -(float)v.Y.ToDouble());

        /// <summary>A position or a direction in fixstep's axes.</summary>
        public Vec3 FromEngine(EngineVector v) =>
            new Vec3(Fixed.FromDouble(hand * v.X), Fixed.FromDouble(-v.Z), Fixed.FromDouble(v.Y));

        /// <summary>A rotation in the engine's axes, for a level or a prop whose file is also its collider.</summary>
        public EngineRotation ToEngine(Quat q)
        {
            EngineVector axis = ToEngine(new Vec3(q.X, q.Y, q.Z) * hand);
            return new EngineRotation(axis.X, axis.Y, axis.Z, (float)q.W.ToDouble());
        }

        /// <summary>The rotation of an engine's camera that looks along an entity's +X.</summary>
        public EngineRotation ToCamera(Quat q) => ToEngine(q * QuarterTurn(-hand));

        /// <summary>The rotation of a model whose front is its file's +Z, as a skeleton's is.</summary>
        public EngineRotation ToModel(Quat q) => ToEngine(q * QuarterTurn(1));

        static Quat QuarterTurn(int sign) => Quat.About(new Vec3(0, 0, 1), 90 * sign);

        /// <summary>
        /// A rotation in fixstep's axes, brought to length 1, which a float misses. Zeros are no turn.
        /// </summary>
        public Quat FromEngine(EngineRotation q)
        {
            Vec3 axis = FromEngine(new EngineVector(q.X, q.Y, q.Z)) * hand;
            Fixed w = Fixed.FromDouble(q.W), length = new Vec3(axis.Length(), w, 0).Length();
            if (length == 0) return Quat.Identity;
            return new Quat(axis.X / length, axis.Y / length, axis.Z / length, w / length);
        }
    }

    /// <summary>A vector in an engine's axes. In Unity and Godot it converts to and from Vector3.</summary>
    public struct EngineVector
    {
        /// <summary>Right.</summary>
        public readonly float X;
        /// <summary>Up.</summary>
        public readonly float Y;
        /// <summary>Forward in Unity, and back in Godot.</summary>
        public readonly float Z;

        /// <summary>From its coordinates.</summary>
        public EngineVector(float x, float y, float z) { X = x; Y = y; Z = z; }
#if UNITY_5_3_OR_NEWER

        /// <summary>The same numbers.</summary>
        public static implicit operator UnityEngine.Vector3(EngineVector v) => new UnityEngine.Vector3(v.X, v.Y, v.Z);
        /// <summary>The same numbers.</summary>
        public static implicit operator EngineVector(UnityEngine.Vector3 v) => new EngineVector(v.x, v.y, v.z);
#endif
#if GODOT4_OR_GREATER

        /// <summary>The same numbers.</summary>
        public static implicit operator Godot.Vector3(EngineVector v) => new Godot.Vector3(v.X, v.Y, v.Z);
        /// <summary>The same numbers.</summary>
        public static implicit operator EngineVector(Godot.Vector3 v) =>
            new EngineVector((float)v.X, (float)v.Y, (float)v.Z);
#endif
    }

    /// <summary>A quaternion in an engine's axes. In Unity and Godot it converts to and from Quaternion.</summary>
    public struct EngineRotation
    {
        /// <summary>Of the vector part.</summary>
        public readonly float X;
        /// <summary>Of the vector part.</summary>
        public readonly float Y;
        /// <summary>Of the vector part.</summary>
        public readonly float Z;
        /// <summary>The scalar part.</summary>
        public readonly float W;

        /// <summary>From its components.</summary>
        public EngineRotation(float x, float y, float z, float w) { X = x; Y = y; Z = z; W = w; }
#if UNITY_5_3_OR_NEWER

        /// <summary>The same numbers.</summary>
        public static implicit operator UnityEngine.Quaternion(EngineRotation q) =>
            new UnityEngine.Quaternion(q.X, q.Y, q.Z, q.W);
        /// <summary>The same numbers.</summary>
        public static implicit operator EngineRotation(UnityEngine.Quaternion q) =>
            new EngineRotation(q.x, q.y, q.z, q.w);
#endif
#if GODOT4_OR_GREATER

        /// <summary>The same numbers.</summary>
        public static implicit operator Godot.Quaternion(EngineRotation q) => new Godot.Quaternion(q.X, q.Y, q.Z, q.W);
        /// <summary>The same numbers.</summary>
        public static implicit operator EngineRotation(Godot.Quaternion q) =>
            new EngineRotation((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);
#endif
    }
}
