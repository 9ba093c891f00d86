#if NET5_0_OR_GREATER
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;

namespace Fixstep.Tests
{
    static class PluginTests
    {
        // As Godot 4 loads a game.
        static Assembly CopyInMemory() => new AssemblyLoadContext(null).LoadFromStream(
            new MemoryStream(File.ReadAllBytes(typeof(Plugin).Assembly.Location)));

        static object RootOfNine(Assembly copy) =>
            copy.GetType("Fixstep.Native").GetMethod("fxs_sqrt").Invoke(null, new object[] { 9L << 32 });

        public static void AnAssemblyThatIsLoadedFromMemoryFindsThePlugin()
        {
            Expect.Equal<object>(3L << 32, RootOfNine(CopyInMemory()));
            // The system would find what it has loaded already, so a damaged file shows whose search comes first.
            string folder = Directory.CreateDirectory("damaged").FullName;
            File.WriteAllText(Path.Combine(folder, "libfixstep_plugin.so"), "no library");
            Assembly copy = CopyInMemory();
            ((IList<string>)copy.GetType("Fixstep.Plugin").GetProperty("Folders").GetValue(null)).Insert(0, folder);
            Exception error = Expect.Throws<TargetInvocationException>(() => RootOfNine(copy)).InnerException;
            Expect.That(error.Message.Contains(folder), error.Message);
        }
    }
}
#endif
