using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    // The functions of <fixstep/c/replay.h> and <fixstep/c/session.h>.
    internal static partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_recorder_start(Handle world, byte[] path, out IntPtr recorder);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_recorder_step(Handle recorder, Handle inputs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_recorder_world(Handle recorder, out IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_recorder_finish(Handle recorder, out IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_recorder_free(IntPtr recorder);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_replay_open(byte[] path, out IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_replay_from_bytes(byte[] bytes, UIntPtr size, out IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_replay_free(IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_replay_describe(Handle replay, out ReplayInfo info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_from_replay(Handle game, Handle replay, out IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_from_replay(Handle game, Handle replay, long tick, out IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_player_open(Handle game, Handle replay, out IntPtr player);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_player_seek(Handle player, long tick, out int inSync);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_player_world(Handle player, out IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_player_free(IntPtr player);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_verify(Handle game, Handle replay, Handle scene, ulong[] seed,
            out IntPtr report);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_diff(Handle game, Handle a, Handle b, out IntPtr report);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_sync_test(Handle rules, NativeInputSource source, IntPtr user, long ticks,
            long window, out IntPtr report);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_explain(Handle game, Handle desync, out IntPtr report);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_report_describe(Handle report, out ReportInfo info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_report_field(Handle report, int place, out NativeDifference difference);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_report_free(IntPtr report);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_host_defaults(out NativeHostOptions options);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_host(Handle world, ref NativeHostOptions options, byte[] secret,
            out IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_join_with(Handle game, ref NativeJoinOptions options, Handle expected,
            out IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_players(Handle session, out ulong players);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_link(Handle session, int player, out NativeLink link);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_session_free(IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_receive(Handle session, long now, ulong peer, byte[] packet,
            UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_disconnect(Handle session, ulong peer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_is_connected(Handle session, ulong peer, out int isConnected);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_advance(Handle session, long now, NativeInputSource source,
            IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_leave(Handle session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_record(Handle session, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_world(Handle session, out IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_local_view(Handle session, out IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_describe(Handle session, out SessionInfo info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_packet(Handle session, int place, out Packet packet);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_event(Handle session, int place, out NativeGameEvent news);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_correction(Handle session, int place, out Correction correction);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_session_notice(Handle session, int place, out NativeNotice notice);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_listen(byte[] address, out IntPtr udp);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_connect(byte[] address, out IntPtr udp);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_listen_with_key(byte[] address, byte[] keyFile, out IntPtr udp);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_connect_pinned(byte[] address, byte[] fingerprint, out IntPtr udp);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_fingerprint(Handle udp, out IntPtr text);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_port(Handle udp, out int port);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_advance(Handle udp, Handle session, long now, NativeInputSource source,
            IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_udp_wait(Handle udp, long longest);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_udp_free(IntPtr udp);
    }
}
