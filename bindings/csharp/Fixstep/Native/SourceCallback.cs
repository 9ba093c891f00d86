using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>Changes the inputs of the tick before, less their commands, into those of this tick.</summary>
    public delegate void InputSource(long tick, Inputs inputs);

    /// <summary>
    /// IL2CPP knows this attribute by its name, and makes a native entry for each static method that has it.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { Type = type; }

        public Type Type { get; }
    }

    /// <summary>An input source, for the length of one call.</summary>
    internal struct SourceCallback : IDisposable
    {
        public static readonly Native.InputSourceEntry Entry = Run;

        [ThreadStatic] static Inputs spare;

        GCHandle source;

        public SourceCallback(InputSource source) { this.source = GCHandle.Alloc(source); }

        public IntPtr User => GCHandle.ToIntPtr(source);

        public void Dispose() { source.Free(); }

        [MonoPInvokeCallback(typeof(Native.InputSourceEntry))]
        static void Run(long tick, IntPtr pointer, IntPtr user)
        {
            if (Call.HasThrown) return;
            ExceptionDispatchInfo ofRunner = Call.SwapRunnerFailure(null);
            Inputs inputs = spare;
            spare = null;
            try
            {
                inputs = inputs ?? new Inputs(new Handle());
                inputs.Lend(pointer, null);
                ((InputSource)GCHandle.FromIntPtr(user).Target)?.Invoke(tick, inputs);
            }
            catch (Exception error)
            {
                Call.Keep(error);
            }
            Call.SwapRunnerFailure(ofRunner);
            inputs?.Lend(IntPtr.Zero, null);
            spare = inputs;
        }
    }
}
