using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Fixstep
{
    /// <summary>
    /// The range of a field of a declared struct. Inputs are clamped to it, and scenes checked against it.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class BetweenAttribute : Attribute
    {
        internal readonly Fixed Low, High;

        /// <summary>Both ends are included.</summary>
        public BetweenAttribute(double low, double high)
        {
            Low = Fixed.FromDouble(low);
            High = Fixed.FromDouble(high);
        }
    }

    /// <summary>A field that is state, which scenes do not set.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class InternalAttribute : Attribute { }

    /// <summary>A field of an input that is taken as zero, and not as held, while a player's inputs are late.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class PredictedAsZeroAttribute : Attribute { }

    /// <summary>A struct's fields, described for the native library.</summary>
    internal sealed class Members : IDisposable
    {
        const uint IsInternal = 1, IsPredictedAsZero = 2;

        static readonly Dictionary<Type, Kind> kinds = new Dictionary<Type, Kind>
        {
            [typeof(Flag)] = Kind.Bool, [typeof(sbyte)] = Kind.Int8, [typeof(short)] = Kind.Int16,
            [typeof(int)] = Kind.Int32, [typeof(long)] = Kind.Int64, [typeof(byte)] = Kind.Uint8,
            [typeof(ushort)] = Kind.Uint16, [typeof(uint)] = Kind.Uint32, [typeof(ulong)] = Kind.Uint64,
            [typeof(Fixed)] = Kind.Fixed, [typeof(Axis)] = Kind.Axis, [typeof(Ticks)] = Kind.Ticks,
            [typeof(Entity)] = Kind.Entity, [typeof(Prefab)] = Kind.Name, [typeof(Vec3)] = Kind.Vec3,
            [typeof(Quat)] = Kind.Quat
        };

        readonly List<Pinned> texts = new List<Pinned>();

        public static FieldInfo[] FieldsOf(Type type) =>
            type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

        public static int OffsetOf(FieldInfo field) => (int)Marshal.OffsetOf(field.DeclaringType, field.Name);

        public static string SnakeCase(string name) =>
            Regex.Replace(name, "(?<=[a-z0-9])(?=[A-Z])", "_").ToLowerInvariant();

        /// <summary>Throws unless the struct lies in memory as a row does, and holds no float or reference.</summary>
        public static void ExpectRow(Type type)
        {
            if (!type.IsLayoutSequential) throw new ArgumentException($"{type.Name} must have a sequential layout");
            // 0 is the default, which is 8.
            int pack = type.StructLayoutAttribute.Pack;
            if (pack != 0 && pack < 8) throw new ArgumentException($"{type.Name} must not be packed");
            foreach (FieldInfo field in FieldsOf(type))
            {
                KindOf(field);
                if (field.Name[0] == '<') throw new ArgumentException($"{type.Name} must have fields, not properties");
            }
        }

        public Member Describe(FieldInfo field)
        {
            var range = field.GetCustomAttribute<BetweenAttribute>();
            return new Member
            {
                Name = Text(SnakeCase(field.Name)),
                Kind = KindOf(field),
                Choices = field.FieldType.IsEnum ? Text(ChoicesOf(field.FieldType)) : IntPtr.Zero,
                Low = range == null ? 0 : range.Low,
                High = range == null ? 0 : range.High,
                Flags = (field.IsDefined(typeof(InternalAttribute)) ? IsInternal : 0) |
                        (field.IsDefined(typeof(PredictedAsZeroAttribute)) ? IsPredictedAsZero : 0)
            };
        }

        public void Dispose() { texts.ForEach(text => text.Dispose()); }

        static Kind KindOf(FieldInfo field)
        {
            Type type = field.FieldType;
            if (type.IsEnum && Enum.GetUnderlyingType(type) == typeof(byte)) return Kind.Choice;
            if (kinds.TryGetValue(type, out Kind kind)) return kind;
            throw new ArgumentException(
                $"{field.DeclaringType.Name}.{field.Name} is a {type.Name}; a row holds integers, enums of byte, " +
                "Flag, Fixed, Axis, Ticks, Entity, Prefab, Vec3 and Quat");
        }

        static string ChoicesOf(Type choice)
        {
            var values = Enum.GetValues(choice);
            for (int i = 0; i < values.Length; ++i)
            {
                if (Convert.ToInt32(values.GetValue(i), null) != i)
                    throw new ArgumentException($"the values of {choice.Name} must count from 0");
            }
            return string.Join(",", Array.ConvertAll(Enum.GetNames(choice), SnakeCase));
        }

        IntPtr Text(string text)
        {
            texts.Add(new Pinned(Utf8.Of(text)));
            return texts[texts.Count - 1].Address;
        }
    }
}
