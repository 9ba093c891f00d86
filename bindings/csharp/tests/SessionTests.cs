using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Fixstep.Tests
{
    static class SessionTests
    {
        static readonly TimeSpan Frame = TimeSpan.FromMilliseconds(16);

        static InputSource Weaving(Yard yard, int player) =>
            (tick, inputs) => inputs.Set(player, yard.Forward, tick / 7 % 2 == 0 ? 1 : -1);

        // Plays to the end over a link in memory, and shows `look` each session after its advance.
        static void Play(Yard yard, Session[] both, Action<Session> look)
        {
            byte[] buffer = null;
            TimeSpan now = TimeSpan.Zero;
            for (int frame = 0; frame < 2000 && both.Any(own => own.Stage != Stage.Ended); ++frame, now += Frame)
            {
                for (int side = 0; side < 2; ++side)
                {
                    both[side].Advance(now, Weaving(yard, side));
                    look(both[side]);
                    for (int i = 0; i < both[side].PacketCount; ++i)
                    {
                        int size = both[side].GetPacket(i, out ulong peer, ref buffer);
                        both[1 - side].Receive(now, (ulong)side, buffer, size);
                    }
                }
            }
        }

        public static void TwoSessionsRollBackAndAgree()
        {
            var yard = new Yard();
            Session host = Session.Host(new World(yard.Rules), new HostOptions { Ticks = 80, Delay = 0, Secret = "s" });
            Session guest = Session.Join(new Yard().Game, new[] { 1 }, "s");
            Expect.That(guest.World == null);
            string path = Path.GetTempFileName();
            host.Record(path);
            var confirmed = new List<int>();
            var moved = new List<Correction>();
            Play(yard, new[] { host, guest }, session =>
            {
                for (int i = 0; i < session.CorrectionCount; ++i) moved.Add(session.GetCorrection(i));
                for (int i = 0; session == guest && i < session.EventCount; ++i)
                {
                    if (session.TryGetEvent(i, yard.Sparks, out SessionEvent<Sparked> news) &&
                        news.Status == EventStatus.Confirmed) confirmed.Add(news.Row.Number);
                }
            });
            Expect.Equal(Ending.Finished, guest.Ending);
            Expect.Equal(host.World.Hash(), guest.World.Hash());
            Expect.That(host.Rollbacks + guest.Rollbacks > 0 && moved.Any(one => one.From.Position != one.To.Position));
            Expect.That(confirmed.SequenceEqual(Enumerable.Range(1, 20)), "each spark to be confirmed once");
            ulong agreed = host.AgreedHash;
            host.Dispose();
            using (Replay replay = Replay.Open(path)) Expect.Equal(agreed, Report.Verify(yard.Game, replay).Hash);
            File.Delete(path);
        }

        public static void ADesyncComesWithTheFieldThatDiffers()
        {
            var yard = new Yard();
            var faulty = new Yard((own, world) =>
            {
                if (world.Tick == 20) world.Write(own.Batteries, own.Hero, default(Battery));
            });
            var notices = new List<Notice>();
            Session[] both =
            {
                Session.Host(new World(yard.Rules), new HostOptions { Ticks = 80 }),
                Session.Join(faulty.Game, new[] { 1 })
            };
            Play(yard, both,
                 session => notices.AddRange(Enumerable.Range(0, session.NoticeCount).Select(session.GetNotice)));
            Notice desync = notices.First(notice => notice.Kind == NoticeKind.Desync && notice.DesyncReplay.Length > 0);
            Report report = Report.Explain(yard.Game, Replay.FromBytes(desync.DesyncReplay));
            Expect.That(report.Differences.Any(found => found.Field == "battery.charge"));
        }

        public static void AMatchIsPlayedOverUdp()
        {
            var yard = new Yard();
            Session host = Session.Host(new World(yard.Rules), new HostOptions { Ticks = 30 });
            Session guest = Session.JoinWith(yard.Game, new JoinOptions { AnyPlayer = true, Identity = "ann" },
                                             new World(yard.Rules));
            using (Udp server = Udp.Listen("127.0.0.1:0"))
            using (Udp client = Udp.Connect($"127.0.0.1:{server.Port}", server.Fingerprint))
            {
                for (TimeSpan now = TimeSpan.Zero; guest.Stage != Stage.Ended && now.TotalSeconds < 60; now += Frame)
                {
                    server.Advance(host, now, Weaving(yard, 0));
                    client.Advance(guest, now, Weaving(yard, 1));
                    server.Wait(TimeSpan.FromMilliseconds(2));
                }
            }
            Expect.Equal(Ending.Finished, guest.Ending);
            Expect.Equal(30, guest.World.Tick);
            Expect.That(guest.Plays(1) && !guest.Plays(0));
            Expect.That(guest.GetLink(0).Value.State == LinkState.Connected && guest.GetLink(64) == null);
            Expect.Equal(host.World.Hash(), guest.World.Hash());
        }
    }
}
