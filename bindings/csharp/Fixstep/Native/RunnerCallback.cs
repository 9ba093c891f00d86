using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Fixstep
{
    /// <summary>An engine's pool. All that has its jobs refers to it, so it lasts for as long as they do.</summary>
    internal sealed class RunnerCallback
    {
        public static readonly Native.JobRunnerEntry Entry = Run;

        // Taken while it is in use, since a thread that waits may be given another world to step.
        [ThreadStatic] static Batch spare;

        readonly JobRunner runner;
        GCHandle self;

        public RunnerCallback(JobRunner run)
        {
            runner = run ?? throw new ArgumentNullException(nameof(run));
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~RunnerCallback()
        {
            if (self.IsAllocated) self.Free();
        }

        public IntPtr User => GCHandle.ToIntPtr(self);

        [MonoPInvokeCallback(typeof(Native.JobRunnerEntry))]
        static void Run(int parts, IntPtr task, IntPtr context, IntPtr user)
        {
            Batch batch = spare ?? new Batch();
            spare = null;
            batch.Start(parts, task, context);
            ExceptionDispatchInfo failure = Call.SwapRunnerFailure(null);
            try
            {
                if (failure == null && !Call.HasThrown)
                    ((RunnerCallback)GCHandle.FromIntPtr(user).Target).runner(parts, batch.RunPart);
            }
            catch (Exception error)
            {
                failure = ExceptionDispatchInfo.Capture(error);
            }
            Call.SwapRunnerFailure(failure);
            batch.Finish();
            spare = batch;
        }

        /// <summary>
        /// The parts of one task. Each runs exactly once, and before the step goes on, even if the runner throws or
        /// does not wait: otherwise native memory would be left half written.
        /// </summary>
        sealed class Batch
        {
            public readonly Action<int> RunPart;

            Native.TaskEntry task;
            IntPtr function, context;
            int[] waiting = new int[0];
            int unfinished;

            public Batch() { RunPart = Claim; }

            public void Start(int parts, IntPtr ofFunction, IntPtr ofContext)
            {
                if (ofFunction != function) task = Marshal.GetDelegateForFunctionPointer<Native.TaskEntry>(ofFunction);
                function = ofFunction;
                context = ofContext;
                unfinished = parts;
                if (waiting.Length < parts) waiting = new int[parts];
                for (int part = 0; part < parts; ++part) Volatile.Write(ref waiting[part], 1);
            }

            public void Finish()
            {
                for (int part = 0; part < waiting.Length; ++part) Claim(part);
                while (Volatile.Read(ref unfinished) != 0) Thread.Yield();
            }

            void Claim(int part)
            {
                int[] marks = waiting;
                if (part < 0 || part >= marks.Length || Interlocked.Exchange(ref marks[part], 0) == 0) return;
                task(context, part);
                Interlocked.Decrement(ref unfinished);
            }
        }
    }
}
