namespace Fixstep
{
    /// <summary>An exact product, or a sum of them: 128 bits in two's complement.</summary>
    internal struct Wide
    {
        readonly ulong high, low;

        Wide(ulong high, ulong low)
        {
            this.high = high;
            this.low = low;
        }

        public static Wide Product(Fixed a, Fixed b)
        {
            unchecked
            {
                ulong x = (ulong)a.Raw, y = (ulong)b.Raw;
                ulong x0 = (uint)x, x1 = x >> 32, y0 = (uint)y, y1 = y >> 32;
                ulong first = x1 * y0 + (x0 * y0 >> 32), second = x0 * y1 + (uint)first;
                ulong top = x1 * y1 + (first >> 32) + (second >> 32);
                // Read as unsigned, a negative factor is too large by 2^64.
                return new Wide(top - (a.Raw < 0 ? y : 0) - (b.Raw < 0 ? x : 0), x * y);
            }
        }

        public static Wide operator +(Wide a, Wide b) =>
            unchecked(new Wide(a.high + b.high + (a.low + b.low < a.low ? 1UL : 0UL), a.low + b.low));

        public static Wide operator -(Wide a, Wide b) =>
            unchecked(new Wide(a.high - b.high - (a.low < b.low ? 1UL : 0UL), a.low - b.low));

        /// <summary>To nearest, with ties away from zero.</summary>
        public Fixed Rounded()
        {
            Wide sum = this + new Wide(0, (1UL << 31) - (high >> 63));
            return Fixed.FromRaw(unchecked((long)(sum.high << 32 | sum.low >> 32)));
        }
    }
}
