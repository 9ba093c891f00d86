using System;

namespace Fixstep
{
    /// <summary>Carries a session's packets, encrypted. An address is "name:port" or "[::1]:port".</summary>
    public sealed class Udp : NativeObject
    {
        Udp(Status status, IntPtr made) : base(Handle.Own(status, made, Native.fxs_udp_free)) { }

        /// <summary>For a host. Port 0 takes any that is free.</summary>
        public static Udp Listen(string address) =>
            new Udp(Native.fxs_udp_listen(Utf8.Of(address), out IntPtr made), made);

        /// <summary>The same, with the host's key kept in a file, which is made if it is missing.</summary>
        public static Udp Listen(string address, string keyFile) =>
            new Udp(Native.fxs_udp_listen_with_key(Utf8.Of(address), Utf8.Of(keyFile), out IntPtr made), made);

        /// <summary>For a session that joins only a host whose key has this fingerprint.</summary>
        public static Udp Connect(string address, string fingerprint) =>
            new Udp(Native.fxs_udp_connect_pinned(Utf8.Of(address), Utf8.Of(fingerprint), out IntPtr made), made);

        /// <summary>For a session that joins.</summary>
        public static Udp Connect(string address) =>
            new Udp(Native.fxs_udp_connect(Utf8.Of(address), out IntPtr made), made);

        /// <summary>That of a host's key, for guests to pin.</summary>
        public string Fingerprint => Bytes.TakeText(Native.fxs_udp_fingerprint(Handle, out IntPtr text), text);

        /// <summary>The port that it listens on.</summary>
        public int Port
        {
            get
            {
                Call.Check(Native.fxs_udp_port(Handle, out int port));
                return port;
            }
        }

        /// <summary>
        /// Gives the session what has arrived, advances it, and sends its packets. It does not block.
        /// </summary>
        public void Advance(Session session, TimeSpan now, InputSource source)
        {
            using (var callback = new SourceCallback(source))
            {
                Call.Check(Native.fxs_udp_advance(Handle, Of(session), Session.Microseconds(now), SourceCallback.Entry,
                                                  callback.User));
            }
        }

        /// <summary>Blocks until a packet arrives, or for at most so long.</summary>
        public void Wait(TimeSpan longest) => Call.Check(Native.fxs_udp_wait(Handle, Session.Microseconds(longest)));
    }
}
