using System;

namespace Fixstep
{
    /// <summary>A match's state. One that a recorder, a player or a session lends can only be read.</summary>
    public sealed partial class World : NativeObject
    {
        /// <summary>
        /// In state 0, with the scene's seed unless another is given. It keeps its jobs, as does a recorder or a host
        /// that is started from it.
        /// </summary>
        public World(Rules rules, ulong? seed = null, Jobs jobs = null) : base(Make(rules, seed, jobs)) { }

        static Handle Make(Rules rules, ulong? seed, Jobs jobs) =>
            Handle.Own(Native.fxs_world_new_with_jobs(Of(rules), Optional(seed), Of(jobs), out IntPtr made), made,
                       Native.fxs_world_free, new[] { rules?.Systems, jobs?.Systems });

        internal World(Handle lent) : base(lent) { }

        internal static ulong[] Optional(ulong? seed) => seed.HasValue ? new[] { seed.Value } : null;

        /// <summary>How many steps it has taken.</summary>
        public long Tick
        {
            get
            {
                Call.Check(Native.fxs_world_tick(Handle, out long tick));
                return tick;
            }
        }

        /// <summary>
        /// Simulates a tick. If a system throws, so does this, and the tick has run without the rest of yours.
        /// </summary>
        public void Step(Inputs inputs) => Call.Check(Native.fxs_world_step(Handle, Of(inputs)));

        /// <summary>The same on every machine for the same state.</summary>
        public ulong Hash()
        {
            Call.Check(Native.fxs_world_hash(Handle, out ulong hash));
            return hash;
        }

        /// <summary>Its rules, as a new object to dispose of.</summary>
        public Rules GetRules() => new Rules(Native.fxs_world_rules(Handle, out IntPtr made), made, Systems);

        /// <summary>Overwrites the snapshot with this state.</summary>
        public void Save(Snapshot snapshot) => Call.Check(Native.fxs_world_save(Handle, Of(snapshot)));

        /// <summary>Goes to a state of the same rules.</summary>
        public void Restore(Snapshot snapshot) => Call.Check(Native.fxs_world_restore(Handle, Of(snapshot)));

        /// <summary>The whole state as JSON.</summary>
        public string Dump() => Bytes.TakeText(Native.fxs_world_dump(Handle, out IntPtr made), made);

        /// <summary>The last step's events of all types, in order, as JSON Lines.</summary>
        public string EventsJson() => Bytes.TakeText(Native.fxs_world_events_json(Handle, out IntPtr made), made);

        /// <summary>
        /// Fills the array with draws that depend only on the seed, the tick, the entity and the purpose.
        /// </summary>
        public void Random(Entity drawer, string purpose, ulong[] draws)
        {
            using (var array = new Pinned(draws))
            {
                Call.Check(Native.fxs_world_random(Handle, drawer.Bits, Utf8.Briefly(purpose), array.Address,
                                                   Bytes.Count(draws)));
            }
        }
    }
}
