using System;

namespace Fixstep
{
    /// <summary>A point or a direction, in metres. Right-handed: X is forward, Y left and Z up.</summary>
    public struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>Forward.</summary>
        public Fixed X;
        /// <summary>Left.</summary>
        public Fixed Y;
        /// <summary>Up.</summary>
        public Fixed Z;

        /// <summary>From its coordinates.</summary>
        public Vec3(Fixed x, Fixed y, Fixed z) { X = x; Y = y; Z = z; }

        /// <summary>The sum.</summary>
        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        /// <summary>The difference.</summary>
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        /// <summary>The opposite.</summary>
        public static Vec3 operator -(Vec3 a) => new Vec3(-a.X, -a.Y, -a.Z);
        /// <summary>Scales it.</summary>
        public static Vec3 operator *(Vec3 a, Fixed s) => new Vec3(a.X * s, a.Y * s, a.Z * s);
        /// <summary>Divides each coordinate.</summary>
        public static Vec3 operator /(Vec3 a, Fixed s) => new Vec3(a.X / s, a.Y / s, a.Z / s);
        /// <summary>Compares exactly.</summary>
        public static bool operator ==(Vec3 a, Vec3 b) => a.Equals(b);
        /// <summary>Compares exactly.</summary>
        public static bool operator !=(Vec3 a, Vec3 b) => !a.Equals(b);

        /// <summary>Rounded once.</summary>
        public static Fixed Dot(Vec3 a, Vec3 b) =>
            (Wide.Product(a.X, b.X) + Wide.Product(a.Y, b.Y) + Wide.Product(a.Z, b.Z)).Rounded();

        /// <summary>Each coordinate is rounded once.</summary>
        public static Vec3 Cross(Vec3 a, Vec3 b) => new Vec3(
            (Wide.Product(a.Y, b.Z) - Wide.Product(a.Z, b.Y)).Rounded(),
            (Wide.Product(a.Z, b.X) - Wide.Product(a.X, b.Z)).Rounded(),
            (Wide.Product(a.X, b.Y) - Wide.Product(a.Y, b.X)).Rounded());

        /// <summary>Correctly rounded; saturates.</summary>
        public Fixed Length()
        {
            Call.Check(Native.fxs_length(ref this, out long length));
            return Fixed.FromRaw(length);
        }

        /// <inheritdoc/>
        public bool Equals(Vec3 other) => X == other.X && Y == other.Y && Z == other.Z;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Vec3 && Equals((Vec3)obj);
        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((X.GetHashCode() * 31 + Y.GetHashCode()) * 31 + Z.GetHashCode());
        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Z})";
    }
}
