#if NET5_0_OR_GREATER
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
#endif

namespace Fixstep
{
    internal enum Kind
    {
        Bool, Int8, Int16, Int32, Int64, Uint8, Uint16, Uint32, Uint64, Fixed, Axis, Ticks, Entity, Choice, Name, Vec3,
        Quat, Label, Transform
    }

    // The imports are in Generated/Imports.cs.
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        // There a plugin is linked into the program.
        internal const string Library = "__Internal";
#else
        internal const string Library = "fixstep_plugin";
#endif
#if NET5_0_OR_GREATER

        static Native() { Plugin.Register(); }
#endif
    }
#if NET5_0_OR_GREATER

    /// <summary>Finds the native library for an assembly that has no file to look beside, as in Godot 4.</summary>
    public static class Plugin
    {
        /// <summary>
        /// Where to look, in order, before the runtime's own search: in each folder, and in its runtimes/*/native.
        /// Change it before the first call into fixstep.
        /// </summary>
        public static IList<string> Folders { get; } = new List<string> { AppContext.BaseDirectory };

        /// <summary>For a resolver of your own to call, if the assembly has one. Zero if it is not found.</summary>
        public static IntPtr Resolve(string name, Assembly assembly, DllImportSearchPath? searchPath)
        {
            if (name != Native.Library) return IntPtr.Zero;
            string system = OperatingSystem.IsWindows() ? "win" : OperatingSystem.IsMacOS() ? "osx" : "linux";
            string file = system == "win" ? $"{name}.dll" : system == "osx" ? $"lib{name}.dylib" : $"lib{name}.so";
            string runtime = $"{system}-{RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant()}";
            foreach (string folder in Folders)
            {
                foreach (string place in new[] { folder, Path.Combine(folder, "runtimes", runtime, "native") })
                {
                    if (File.Exists(Path.Combine(place, file))) return NativeLibrary.Load(Path.Combine(place, file));
                }
            }
            return IntPtr.Zero;
        }

        internal static void Register()
        {
            try
            {
                NativeLibrary.SetDllImportResolver(typeof(Plugin).Assembly, Resolve);
            }
            catch (InvalidOperationException)
            {
                // An assembly has only one resolver, and the game has set its own.
            }
        }
    }
#endif
}
