namespace Fixstep
{
    /// <summary>A rotation, as a quaternion of length 1.</summary>
    public struct Quat
    {
        /// <summary>Of the vector part.</summary>
        public Fixed X;
        /// <summary>Of the vector part.</summary>
        public Fixed Y;
        /// <summary>Of the vector part.</summary>
        public Fixed Z;
        /// <summary>The scalar part.</summary>
        public Fixed W;

        /// <summary>From its components.</summary>
        public Quat(Fixed x, Fixed y, Fixed z, Fixed w) { X = x; Y = y; Z = z; W = w; }

        /// <summary>No turn.</summary>
        public static Quat Identity => new Quat(0, 0, 0, 1);

        /// <summary>Anticlockwise as seen from the tip of the unit vector.</summary>
        public static Quat About(Vec3 axis, Fixed degrees)
        {
            Call.Check(Native.fxs_about(ref axis, degrees.Raw, out Quat rotation));
            return rotation;
        }

        /// <summary>The turn that undoes this one.</summary>
        public Quat Inverse() => new Quat(-X, -Y, -Z, W);

        /// <summary>First b, then a.</summary>
        public static Quat operator *(Quat a, Quat b) => new Quat(
            (P(a.W, b.X) + P(a.X, b.W) + P(a.Y, b.Z) - P(a.Z, b.Y)).Rounded(),
            (P(a.W, b.Y) - P(a.X, b.Z) + P(a.Y, b.W) + P(a.Z, b.X)).Rounded(),
            (P(a.W, b.Z) + P(a.X, b.Y) - P(a.Y, b.X) + P(a.Z, b.W)).Rounded(),
            (P(a.W, b.W) - P(a.X, b.X) - P(a.Y, b.Y) - P(a.Z, b.Z)).Rounded());

        /// <summary>Turns the vector.</summary>
        public static Vec3 operator *(Quat rotation, Vec3 vector)
        {
            Call.Check(Native.fxs_rotate(ref rotation, ref vector, out Vec3 rotated));
            return rotated;
        }

        static Wide P(Fixed a, Fixed b) => Wide.Product(a, b);
    }

    /// <summary>Where something is and how it is turned: the component "transform".</summary>
    public struct Placement
    {
        /// <summary>In the world's axes.</summary>
        public Vec3 Position;
        /// <summary>From the thing's own axes to the world's.</summary>
        public Quat Rotation;

        /// <summary>With no turn.</summary>
        public Placement(Vec3 position) : this(position, Quat.Identity) { }
        /// <summary>From both parts.</summary>
        public Placement(Vec3 position, Quat rotation) { Position = position; Rotation = rotation; }
    }
}
