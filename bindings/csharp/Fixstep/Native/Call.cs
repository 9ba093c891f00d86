using System;
using System.Runtime.ExceptionServices;
using System.Threading;

namespace Fixstep
{
    /// <summary>What came of a call.</summary>
    public enum Status
    {
        /// <summary>It worked.</summary>
        Ok,
        /// <summary>There is no such name, entity or row.</summary>
        Absent,
        /// <summary>A capacity of the world has run out.</summary>
        Full,
        /// <summary>A mistake in the program.</summary>
        BadArgument,
        /// <summary>A file, a scene or bytes that cannot be used, or a write that failed.</summary>
        BadInput,
        /// <summary>Not with this object or at this moment, such as changing a session's world.</summary>
        Refused,
        /// <summary>The native library was built without that part.</summary>
        Unsupported,
        /// <summary>The native library ran out of memory.</summary>
        NoMemory
    }

    /// <summary>A call that the native library turned down, with its reason.</summary>
    public sealed class FixstepException : Exception
    {
        internal FixstepException(Status status, string message) : base(message) { Status = status; }

        /// <summary>The kind of failure.</summary>
        public Status Status { get; }
    }

    /// <summary>Turns statuses into exceptions, and carries a callback's exception round the native frames.</summary>
    internal static class Call
    {
        [ThreadStatic] static ExceptionDispatchInfo thrown;
        [ThreadStatic] static ExceptionDispatchInfo ofRunner;
        static ExceptionDispatchInfo ofAnyThread;

        public static bool HasThrown => thrown != null;

        /// <summary>A job runner's spoils nothing, so the callbacks go on. Each hides it from its own calls.</summary>
        public static ExceptionDispatchInfo SwapRunnerFailure(ExceptionDispatchInfo failure)
        {
            ExceptionDispatchInfo before = ofRunner;
            ofRunner = failure;
            return before;
        }

        public static void Keep(Exception error) { thrown = ExceptionDispatchInfo.Capture(error); }

        /// <summary>For a callback that may run on a worker, where no call will end and throw it.</summary>
        public static void KeepForAnyThread(Exception error) =>
            Interlocked.CompareExchange(ref ofAnyThread, ExceptionDispatchInfo.Capture(error), null);

        public static void Check(Status status)
        {
            ExceptionDispatchInfo kept = thrown ?? ofRunner;
            if (kept == null && Volatile.Read(ref ofAnyThread) != null)
                kept = Interlocked.Exchange(ref ofAnyThread, null);
            if (kept != null)
            {
                thrown = ofRunner = null;
                kept.Throw();
            }
            if (status != Status.Ok) throw new FixstepException(status, Utf8.At(Native.fxs_error()));
        }

        /// <summary>For calls to which absence, or a lack of room, is an answer.</summary>
        public static bool Try(Status status)
        {
            Check(status == Status.Absent || status == Status.Full ? Status.Ok : status);
            return status == Status.Ok;
        }

        /// <summary>For calls that leave no message when a row is absent.</summary>
        public static void CheckRow(Status status)
        {
            if (!Try(status)) throw new FixstepException(status, "there is no such entity or row");
        }
    }
}
