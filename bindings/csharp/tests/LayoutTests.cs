using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Fixstep.Tests
{
    // The C compiler, given the installed headers, judges assertions that are written from the C# types.
    static class LayoutTests
    {
        static readonly Dictionary<Type, string> structs = new Dictionary<Type, string>
        {
            [typeof(Vec3)] = "vec3", [typeof(Quat)] = "quat", [typeof(Placement)] = "transform",
            [typeof(Entity)] = "entity_field", [typeof(EntityPose)] = "pose", [typeof(Piece)] = "piece",
            [typeof(Filter)] = "filter", [typeof(QueryShape)] = "shape", [typeof(Hit)] = "hit",
            [typeof(Correction)] = "correction"
        };

        static IEnumerable<string> ClaimsOf(Type type, string name)
        {
            yield return $"sizeof({name}) == {Marshal.SizeOf(type)}";
            foreach (FieldInfo field in Members.FieldsOf(type))
            {
                string member = field.Name == "Placement" ? "transform" : Members.SnakeCase(field.Name);
                Type own = field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType;
                yield return $"offsetof({name}, {member}) == {Members.OffsetOf(field)}";
                yield return $"sizeof((({name}*)0)->{member}) == {Marshal.SizeOf(own)}";
            }
        }

        static bool CompilerAccepts(IEnumerable<string> claims, bool isQuiet = false)
        {
            string headers = Environment.GetEnvironmentVariable("FIXSTEP_HEADERS");
            var start = new ProcessStartInfo("cc", $"-fsyntax-only -x c -I \"{headers}\" -")
            {
                UseShellExecute = false, RedirectStandardInput = true, RedirectStandardError = isQuiet
            };
            using (Process compiler = Process.Start(start))
            {
                compiler.StandardInput.WriteLine("#include <fixstep/fixstep.h>");
                foreach (string claim in claims)
                    compiler.StandardInput.WriteLine($"_Static_assert({claim}, \"{claim}\");");
                compiler.StandardInput.Close();
                compiler.WaitForExit();
                return compiler.ExitCode == 0;
            }
        }

        public static void StructsLieAsTheCOnesDo()
        {
            Expect.That(CompilerAccepts(structs.SelectMany(pair => ClaimsOf(pair.Key, "fxs_" + pair.Value))));
            Expect.That(
                CompilerAccepts(typeof(Native)
                                    .GetNestedTypes()
                                    .Where(type => type.IsValueType)
                                    .SelectMany(type => ClaimsOf(type, "fxs_" + Members.SnakeCase(type.Name)))));
            Expect.That(!CompilerAccepts(ClaimsOf(typeof(Vec3), "fxs_quat"), isQuiet: true),
                        "a wrong pair to be caught");
        }

        public static void EnumsHaveTheCValues() => Expect.That(CompilerAccepts(
            from type in typeof(Fixed).Assembly.GetTypes()
            where type.IsEnum && type.Namespace == "Fixstep"
            from name in Enum.GetNames(type)
            let prefix = type == typeof(Phase) ? "FXS_PHASE_" : "FXS_"
            select $"{prefix}{Members.SnakeCase(name).ToUpperInvariant()} == {(int)Enum.Parse(type, name)}"));

        public static void ThePluginHasEveryImport()
        {
            MethodInfo[] imports = typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static);
            Expect.That(imports.Length > 0);
            foreach (MethodInfo import in imports) Marshal.Prelink(import);
        }
    }
}
