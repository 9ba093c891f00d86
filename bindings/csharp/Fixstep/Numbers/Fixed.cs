using System;
using System.Globalization;

namespace Fixstep
{
    /// <summary>The simulation's number: Q32.32. Its operators give the same bits as those of the C++.</summary>
    public struct Fixed : IEquatable<Fixed>, IComparable<Fixed>
    {
        const long One = 1L << 32;

        /// <summary>The value in units of 2^-32.</summary>
        public readonly long Raw;

        Fixed(long raw) { Raw = raw; }

        /// <summary>The nearest to pi.</summary>
        public static Fixed Pi => new Fixed(13493037705);

        /// <summary>From units of 2^-32.</summary>
        public static Fixed FromRaw(long raw) => new Fixed(raw);
        /// <summary>Whole numbers convert silently; floats never do.</summary>
        public static implicit operator Fixed(int whole) => new Fixed(whole * One);
        /// <summary>
        /// For inputs and meshes, never inside a system. It rounds to nearest and saturates; NaN is 0.
        /// </summary>
        public static Fixed FromDouble(double value) => new Fixed(Native.fxs_from_double(value));
        /// <summary>For drawing.</summary>
        public double ToDouble() => (double)Raw / One;

        /// <summary>Reads a decimal such as "9.8", by the rule that scenes use.</summary>
        public static Fixed Parse(string text)
        {
            Call.Check(Native.fxs_parse(Utf8.Of(text), out long raw));
            return new Fixed(raw);
        }

        /// <summary>Wraps round on overflow.</summary>
        public static Fixed operator +(Fixed a, Fixed b) => new Fixed(unchecked(a.Raw + b.Raw));
        /// <summary>Wraps round on overflow.</summary>
        public static Fixed operator -(Fixed a, Fixed b) => new Fixed(unchecked(a.Raw - b.Raw));
        /// <summary>The opposite.</summary>
        public static Fixed operator -(Fixed a) => new Fixed(unchecked(-a.Raw));
        /// <summary>Rounds to nearest, with ties away from zero, and wraps round on overflow.</summary>
        public static Fixed operator *(Fixed a, Fixed b) => Wide.Product(a, b).Rounded();

        /// <summary>Rounds to nearest, with ties away from zero. It saturates, as does x / 0; 0 / 0 is 0.</summary>
        public static Fixed operator /(Fixed a, Fixed b)
        {
            long size = a.Raw == 0 ? 0 : Quotient(Magnitude(a.Raw), Magnitude(b.Raw));
            return new Fixed((a.Raw < 0) != (b.Raw < 0) ? -size : size);
        }

        static ulong Magnitude(long raw) => unchecked((ulong)(raw < 0 ? -raw : raw));

        static long Quotient(ulong dividend, ulong divisor)
        {
            if (dividend >> 31 >= divisor) return long.MaxValue;
            ulong quotient = dividend / divisor, rest = dividend % divisor;
            for (int bit = 0; bit < 32; ++bit)
            {
                quotient <<= 1;
                rest <<= 1;
                if (rest < divisor) continue;
                rest -= divisor;
                quotient |= 1;
            }
            if (rest + divisor / 2 >= divisor) ++quotient;
            return (long)Math.Min(quotient, long.MaxValue);
        }

        /// <summary>Compares exactly.</summary>
        public static bool operator ==(Fixed a, Fixed b) => a.Raw == b.Raw;
        /// <summary>Compares exactly.</summary>
        public static bool operator !=(Fixed a, Fixed b) => a.Raw != b.Raw;
        /// <summary>Compares exactly.</summary>
        public static bool operator <(Fixed a, Fixed b) => a.Raw < b.Raw;
        /// <summary>Compares exactly.</summary>
        public static bool operator >(Fixed a, Fixed b) => a.Raw > b.Raw;
        /// <summary>Compares exactly.</summary>
        public static bool operator <=(Fixed a, Fixed b) => a.Raw <= b.Raw;
        /// <summary>Compares exactly.</summary>
        public static bool operator >=(Fixed a, Fixed b) => a.Raw >= b.Raw;

        /// <summary>The size, without the sign.</summary>
        public static Fixed Abs(Fixed x) => x.Raw < 0 ? -x : x;
        /// <summary>The lesser.</summary>
        public static Fixed Min(Fixed a, Fixed b) => b < a ? b : a;
        /// <summary>The greater.</summary>
        public static Fixed Max(Fixed a, Fixed b) => a < b ? b : a;
        /// <summary>The greatest whole number that is not above x.</summary>
        public static int Floor(Fixed x) => (int)(x.Raw >> 32);
        /// <summary>The root of a negative number is 0.</summary>
        public static Fixed Sqrt(Fixed x) => new Fixed(Native.fxs_sqrt(x.Raw));
        /// <summary>Of an angle in radians.</summary>
        public static Fixed Sin(Fixed angle) => new Fixed(Native.fxs_sin(angle.Raw));
        /// <summary>Of an angle in radians.</summary>
        public static Fixed Cos(Fixed angle) => new Fixed(Native.fxs_cos(angle.Raw));
        /// <summary>In radians; 0 for the origin.</summary>
        public static Fixed Atan2(Fixed y, Fixed x) => new Fixed(Native.fxs_atan2(y.Raw, x.Raw));

        /// <inheritdoc/>
        public bool Equals(Fixed other) => Raw == other.Raw;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Fixed && Equals((Fixed)obj);
        /// <inheritdoc/>
        public override int GetHashCode() => Raw.GetHashCode();
        /// <inheritdoc/>
        public int CompareTo(Fixed other) => Raw.CompareTo(other.Raw);

        /// <summary>The shortest decimal that Parse reads back as this value, in any locale.</summary>
        public override string ToString()
        {
            const int enoughPlaces = 10;  // 10^-10 is less than half a unit.
            decimal exact = (decimal)Raw / One;
            int places = 0;
            while (places < enoughPlaces && Math.Round(Math.Round(exact, places) * One) != Raw) ++places;
            return Math.Round(exact, places).ToString("0.##########", CultureInfo.InvariantCulture);
        }
    }
}
