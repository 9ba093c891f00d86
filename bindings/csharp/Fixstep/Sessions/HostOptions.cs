using System;

namespace Fixstep
{
    /// <summary>The terms of a match. What is left null has the native library's default.</summary>
    public sealed class HostOptions
    {
        /// <summary>The slots that the host plays.</summary>
        public int[] Players { get; set; } = { 0 };
        /// <summary>The length of the match.</summary>
        public long? Ticks { get; set; }
        /// <summary>Ticks between an input and its effect. By default it follows each link.</summary>
        public int? Delay { get; set; }
        /// <summary>The most ticks that are predicted. By default it follows each link.</summary>
        public int? Window { get; set; }
        /// <summary>How many players it waits for.</summary>
        public int? StartWith { get; set; }
        /// <summary>How many may watch.</summary>
        public int? Spectators { get; set; }
        /// <summary>How long the host waits for a late input.</summary>
        public TimeSpan? Deadline { get; set; }
        /// <summary>The silence after which a peer is dropped.</summary>
        public TimeSpan? Timeout { get; set; }
        /// <summary>Whether a peer that desyncs is sent the host's state.</summary>
        public bool Heal { get; set; } = true;
        /// <summary>Whether the host's state is right in every desync, whatever most guests have.</summary>
        public bool Authoritative { get; set; }
        /// <summary>What a peer must know to join.</summary>
        public string Secret { get; set; }

        internal Native.HostOptions ToNative()
        {
            Call.Check(Native.fxs_host_defaults(out Native.HostOptions terms));
            terms.Players = Session.Slots(Players);
            terms.Ticks = Ticks ?? terms.Ticks;
            terms.Delay = Delay ?? terms.Delay;
            terms.Window = Window ?? terms.Window;
            terms.StartWith = StartWith ?? terms.StartWith;
            terms.Spectators = Spectators ?? terms.Spectators;
            if (Deadline.HasValue) terms.Deadline = Session.Microseconds(Deadline.Value);
            if (Timeout.HasValue) terms.Timeout = Session.Microseconds(Timeout.Value);
            terms.Heal = Heal ? 1 : 0;
            terms.Authoritative = Authoritative ? 1 : 0;
            return terms;
        }
    }
}
