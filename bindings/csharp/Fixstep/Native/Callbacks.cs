using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>Changes the inputs of the tick before, less their commands, into those of this tick.</summary>
    public delegate void InputSource(long tick, Inputs inputs);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void NativeSystem(IntPtr world, IntPtr user);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void NativeInputSource(long tick, IntPtr inputs, IntPtr user);

    /// <summary>
    /// IL2CPP knows this attribute by its name, and makes a native entry for each static method that has it.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { Type = type; }

        public Type Type { get; }
    }

    /// <summary>
    /// A game's system. All that is made from the game refers to it, so it lasts for as long as they do.
    /// </summary>
    internal sealed class SystemCallback
    {
        public static readonly NativeSystem Entry = Run;

        // Taken while it is in use, since a system may step another world.
        [ThreadStatic] static World spare;

        readonly Action<World> system;
        readonly object systems;
        GCHandle self;

        public SystemCallback(Action<World> system, object systems)
        {
            this.system = system ?? throw new ArgumentNullException(nameof(system));
            this.systems = systems;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~SystemCallback()
        {
            if (self.IsAllocated) self.Free();
        }

        public IntPtr User => GCHandle.ToIntPtr(self);

        [MonoPInvokeCallback(typeof(NativeSystem))]
        static void Run(IntPtr pointer, IntPtr user)
        {
            if (Call.HasThrown) return;
            ExceptionDispatchInfo ofRunner = Call.SwapRunnerFailure(null);
            World world = spare;
            spare = null;
            try
            {
                var callback = (SystemCallback)GCHandle.FromIntPtr(user).Target;
                world = world ?? new World(new Handle());
                world.Lend(pointer, callback.systems);
                callback.system(world);
            }
            catch (Exception error)
            {
                Call.Keep(error);
            }
            Call.SwapRunnerFailure(ofRunner);
            world?.Lend(IntPtr.Zero, null);
            spare = world;
        }
    }

    /// <summary>An input source, for the length of one call.</summary>
    internal struct SourceCallback : IDisposable
    {
        public static readonly NativeInputSource Entry = Run;

        [ThreadStatic] static Inputs spare;

        GCHandle source;

        public SourceCallback(InputSource source) { this.source = GCHandle.Alloc(source); }

        public IntPtr User => GCHandle.ToIntPtr(source);

        public void Dispose() { source.Free(); }

        [MonoPInvokeCallback(typeof(NativeInputSource))]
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
