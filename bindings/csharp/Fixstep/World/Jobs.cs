using System;

namespace Fixstep
{
    /// <summary>Calls the task for each part below `parts`, on any threads and in any order, and waits.</summary>
    public delegate void JobRunner(int parts, Action<int> task);

    /// <summary>Threads that worlds may borrow within a step. No result depends on them.</summary>
    public sealed class Jobs : NativeObject
    {
        /// <summary>On threads of its own: from 1 to 64, counting the one that steps.</summary>
        public Jobs(int threads) : base(Make(threads)) { }

        /// <summary>On an engine's own pool, which runs so many parts at once.</summary>
        public Jobs(int threads, JobRunner run) : base(Make(threads, new RunnerCallback(run))) { }

        static Handle Make(int threads) =>
            Handle.Own(Native.fxs_jobs_new(threads, out IntPtr made), made, Native.fxs_jobs_free);

        static Handle Make(int threads, RunnerCallback callback) =>
            Handle.Own(Native.fxs_jobs_from_runner(threads, RunnerCallback.Entry, callback.User, out IntPtr made),
                       made, Native.fxs_jobs_free, callback);
    }
}
