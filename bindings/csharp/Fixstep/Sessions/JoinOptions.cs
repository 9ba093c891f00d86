using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>How a session joins a host, or a room of a server.</summary>
    public sealed class JoinOptions
    {
        /// <summary>The slots to play. With none, and without AnyPlayer, it watches.</summary>
        public int[] Players { get; set; }
        /// <summary>Asks for the slot that this identity has lost, or else for any that is free.</summary>
        public bool AnyPlayer { get; set; }
        /// <summary>What the host asks for.</summary>
        public string Secret { get; set; }
        /// <summary>Only the same can take a lost slot back. Without one, Udp supplies it.</summary>
        public string Identity { get; set; }
        /// <summary>The code of a server's room.</summary>
        public string Room { get; set; }

        internal Status Join(Handle game, Handle expected, out IntPtr made)
        {
            GCHandle[] texts = Array.ConvertAll(new[] { Secret, Identity, Room },
                                                text => GCHandle.Alloc(Utf8.Of(text ?? ""), GCHandleType.Pinned));
            try
            {
                var terms = new Native.JoinOptions
                {
                    Players = Session.Slots(Players), AnyPlayer = AnyPlayer ? 1 : 0, Reserved = 0,
                    Secret = texts[0].AddrOfPinnedObject(), Identity = texts[1].AddrOfPinnedObject(),
                    Room = texts[2].AddrOfPinnedObject()
                };
                return Native.fxs_session_join_with(game, ref terms, expected, out made);
            }
            finally
            {
                foreach (GCHandle text in texts) text.Free();
            }
        }
    }
}
