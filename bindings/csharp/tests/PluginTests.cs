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
            Assembly lost = CopyInMemory();
            ((IList<string>)lost.GetType("Fixstep.Plugin").GetProperty("Folders").GetValue(null)).Clear();
            Expect.That(Expect.Throws<TargetInvocationException>(() => RootOfNine(lost))
                            .InnerException is DllNotFoundException);
        }
    }
}
#endif
