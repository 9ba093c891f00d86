using System;

namespace Fixstep.Tests
{
    static class AxesTests
    {
        static readonly float Root = (float)Math.Sqrt(0.5);

        static void ExpectNear(EngineVector a, EngineVector b) =>
            Expect.Near(0, Math.Abs(a.X - b.X) + Math.Abs(a.Y - b.Y) + Math.Abs(a.Z - b.Z), 1e-5);

        static void ExpectNear(EngineRotation a, EngineRotation b)
        {
            ExpectNear(new EngineVector(a.X, a.Y, a.Z), new EngineVector(b.X, b.Y, b.Z));
            Expect.Near(a.W, b.W);
        }

        // Both engines apply a quaternion by this one formula, whatever their handedness.
        static EngineVector Turn(EngineRotation q, EngineVector v)
        {
            float x = 2 * (q.Y * v.Z - q.Z * v.Y), y = 2 * (q.Z * v.X - q.X * v.Z), z = 2 * (q.X * v.Y - q.Y * v.X);
            return new EngineVector(v.X + q.W * x + q.Y * z - q.Z * y, v.Y + q.W * y + q.Z * x - q.X * z,
                                    v.Z + q.W * z + q.X * y - q.Y * x);
        }

        public static void ForwardLeftAndUpKeepTheirMeanings()
        {
            var v = new Vec3(1, 2, 3);
            ExpectNear(new EngineVector(-2, 3, 1), Axes.Unity.ToEngine(v));
            ExpectNear(new EngineVector(-2, 3, -1), Axes.Godot.ToEngine(v));
            Expect.Equal(v, Axes.Unity.FromEngine(new EngineVector(-2, 3, 1)));
            Expect.Equal(v, Axes.Godot.FromEngine(new EngineVector(-2, 3, -1)));
        }

        public static void ALeftTurnIsNegativeInUnityAndPositiveInGodot()
        {
            Quat left = Quat.About(new Vec3(0, 0, 1), 90);
            ExpectNear(new EngineRotation(0, -Root, 0, Root), Axes.Unity.ToEngine(left));
            ExpectNear(new EngineRotation(0, Root, 0, Root), Axes.Godot.ToEngine(left));
        }

        public static void TurningAndConvertingCommute()
        {
            Quat q = Quat.About(new Vec3(2, -3, 6) / 7, 115);
            var v = new Vec3(1, 2, 3);
            foreach (Axes axes in new[] { Axes.Unity, Axes.Godot })
            {
                ExpectNear(axes.ToEngine(q * v), Turn(axes.ToEngine(q), axes.ToEngine(v)));
                Expect.Near(0, (axes.FromEngine(axes.ToEngine(q)) * v - q * v).Length().ToDouble(), 1e-5);
            }
        }

        public static void AnEnginesRotationIsBroughtToLengthOne()
        {
            Quat q = Axes.Godot.FromEngine(new EngineRotation(0, 3, 0, 4));
            Expect.Equal(Fixed.Parse("0.6"), q.Z);
            Expect.Equal(Fixed.Parse("0.8"), q.W);
            Expect.Equal(1, Axes.Unity.FromEngine(default(EngineRotation)).W);
        }
    }
}
