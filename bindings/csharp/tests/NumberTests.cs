using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;

namespace Fixstep.Tests
{
    static class NumberTests
    {
        [DllImport("fixstep_plugin", EntryPoint = "fxs_mul", CallingConvention = CallingConvention.Cdecl)]
        static extern long NativeProduct(long a, long b);
        [DllImport("fixstep_plugin", EntryPoint = "fxs_div", CallingConvention = CallingConvention.Cdecl)]
        static extern long NativeQuotient(long a, long b);

        // Powers of two and their neighbours hold the ties, the overflows and the extremes.
        static IEnumerable<long> Edges() =>
            from shift in Enumerable.Range(0, 64)
            from step in new[] { -1L, 0, 1 }
            from sign in new[] { -1L, 1 }
            select unchecked(((1L << shift) + step) * sign);

        static long Draw(Random random)
        {
            var bytes = new byte[8];
            random.NextBytes(bytes);
            return BitConverter.ToInt64(bytes, 0) >> random.Next(64);
        }

        static void Compare(long a, long b)
        {
            Expect.Equal(NativeProduct(a, b), (Fixed.FromRaw(a) * Fixed.FromRaw(b)).Raw);
            Expect.Equal(NativeQuotient(a, b), (Fixed.FromRaw(a) / Fixed.FromRaw(b)).Raw);
        }

        public static void ProductsAndQuotientsHaveTheNativeBits()
        {
            long[] edges = Edges().ToArray();
            foreach (long a in edges)
                foreach (long b in edges) Compare(a, b);
            var random = new Random(1);
            for (int i = 0; i < 200000; ++i) Compare(Draw(random), Draw(random));
        }

        public static void SumsWrapRound()
        {
            Fixed highest = Fixed.FromRaw(long.MaxValue), lowest = Fixed.FromRaw(long.MinValue),
                unit = Fixed.FromRaw(1);
            Expect.Equal(lowest, highest + unit);
            Expect.Equal(highest, lowest - unit);
            Expect.Equal(lowest, -lowest);
        }

        public static void TextReadsBackInAnyLocale()
        {
            CultureInfo usual = CultureInfo.CurrentCulture;
            CultureInfo.CurrentCulture = new CultureInfo("de-DE");
            string text = Fixed.Parse("-9.80").ToString();
            CultureInfo.CurrentCulture = usual;
            Expect.Equal("-9.8", text);
            var random = new Random(2);
            foreach (long raw in Edges().Concat(Enumerable.Range(0, 5000).Select(i => Draw(random))))
                Expect.Equal(raw, Fixed.Parse(Fixed.FromRaw(raw).ToString()).Raw);
            Expect.Fails(Status.BadInput, () => Fixed.Parse("fast"), "fast");
        }

        public static void FunctionsMatchTheirClosedForms()
        {
            Expect.Equal(Fixed.FromDouble(Math.PI), Fixed.Pi);
            Expect.Equal(12, Fixed.Sqrt(144));
            Expect.Near(0.5, Fixed.Sin(Fixed.Pi / 6).ToDouble());
            Expect.Near(0.5, Fixed.Cos(Fixed.Pi / 3).ToDouble());
            Expect.Near(Math.PI / 2, Fixed.Atan2(1, 0).ToDouble());
            Expect.Equal(-2, Fixed.Floor(Fixed.Parse("-1.5")));
            Expect.Equal(7, new Vec3(2, 3, -6).Length());
            Expect.Equal(12, Vec3.Dot(new Vec3(1, 2, 3), new Vec3(4, -5, 6)));
            Expect.Equal(new Vec3(27, 6, -13), Vec3.Cross(new Vec3(1, 2, 3), new Vec3(4, -5, 6)));
        }

        public static void ADotProductIsRoundedOnce()
        {
            Fixed unit = Fixed.FromRaw(1), quarter = Fixed.Parse("0.25");
            Expect.Equal(-unit, Vec3.Dot(new Vec3(unit, unit, 0), -new Vec3(quarter, quarter, 0)));
        }

        public static void AnAxisIsRoundedToItsStepsAndKeptInItsRange()
        {
            Expect.Equal(Fixed.FromRaw(6554L << 16), new Axis(Fixed.Parse("0.1")).Value);
            Expect.Equal(Fixed.FromRaw(-1L << 16), new Axis(Fixed.FromRaw(-1L << 15)).Value);
            Expect.Equal(Fixed.FromRaw((long)int.MaxValue << 16), new Axis(Fixed.FromRaw(long.MaxValue)).Value);
            Expect.Equal(Fixed.FromRaw((long)-int.MaxValue << 16), new Axis(Fixed.FromRaw(long.MinValue)).Value);
        }

        public static void AProductOfRotationsAppliesItsRightOneFirst()
        {
            Quat a = Quat.About(new Vec3(2, 3, 6) / 7, 57), b = Quat.About(new Vec3(-8, 4, 1) / 9, 115);
            var v = new Vec3(1, 2, 3);
            Expect.Near(0, ((a * b) * v - a * (b * v)).Length().ToDouble());
            Expect.Near(0, (a.Inverse() * (a * v) - v).Length().ToDouble());
        }
    }
}
