using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>A native pointer. The runtime puts off freeing it until the calls that use it have returned.</summary>
    internal sealed class Handle : SafeHandle
    {
        readonly Action<IntPtr> free;
        readonly Handle lender;

        /// <summary>One that is lent to callbacks.</summary>
        public Handle() : base(IntPtr.Zero, false) { }

        /// <summary>One that lasts as long as its lender.</summary>
        public Handle(IntPtr pointer, Handle lender) : this()
        {
            this.lender = lender;
            Lend(pointer, lender.Systems);
        }

        Handle(IntPtr pointer, Action<IntPtr> free, object systems) : base(IntPtr.Zero, true)
        {
            this.free = free;
            Lend(pointer, systems);
        }

        /// <summary>The callbacks that the native object may call, which the collector must therefore keep.</summary>
        public object Systems { get; private set; }

        public bool IsOwned => free != null;
        public override bool IsInvalid => handle == IntPtr.Zero;
        public bool IsUsable => !IsInvalid && !IsClosed && (lender == null || !lender.IsClosed);

        /// <summary>Takes what a call has made, or throws the call's failure.</summary>
        public static Handle Own(Status status, IntPtr pointer, Action<IntPtr> free, object systems = null)
        {
            if (status == Status.Ok && Call.HasThrown) free(pointer);
            Call.Check(status);
            return new Handle(pointer, free, systems);
        }

        public void Lend(IntPtr pointer, object systems)
        {
            SetHandle(pointer);
            Systems = systems;
        }

        protected override bool ReleaseHandle()
        {
            free(handle);
            return true;
        }
    }

    /// <summary>Something in the native library. Use it from one thread at a time.</summary>
    public abstract class NativeObject : IDisposable
    {
        // The runtime does not pass a null SafeHandle.
        static readonly Handle none = new Handle();

        readonly Handle handle;

        internal NativeObject(Handle handle) { this.handle = handle; }

        internal Handle Handle => handle.IsUsable ? handle : throw new ObjectDisposedException(GetType().Name);
        internal object Systems => handle.Systems;

        /// <summary>Null is passed on as null, which the native library accepts or reports.</summary>
        internal static Handle Of(NativeObject given) => given == null ? none : given.Handle;

        internal void Lend(IntPtr pointer, object systems) { handle.Lend(pointer, systems); }

        /// <summary>Frees it now, and not when it is collected. It leaves alone what was only lent.</summary>
        public virtual void Dispose()
        {
            if (handle.IsOwned) handle.Dispose();
        }
    }
}
