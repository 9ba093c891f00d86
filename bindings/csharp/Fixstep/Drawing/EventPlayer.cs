using System;
using System.Collections.Generic;

namespace Fixstep
{
    internal interface IEventPlayer
    {
        void Play(World world);
        void Play(Session session, int place);
    }

    /// <summary>Plays the events of one type once each, though a session tells of each twice.</summary>
    internal sealed class EventPlayer<T> : IEventPlayer where T : struct
    {
        readonly Table<T> table;
        readonly Action<T> play, cancel;
        readonly HashSet<ulong> unsettled = new HashSet<ulong>();

        public EventPlayer(Table<T> table, Action<T> play, Action<T> cancel)
        {
            this.table = table;
            this.play = play;
            this.cancel = cancel;
        }

        public void Play(World world)
        {
            for (int place = 0, count = world.Count(table); place < count; ++place) play(world.Read(table, place));
        }

        public void Play(Session session, int place)
        {
            if (!session.TryGetEvent(place, table, out SessionEvent<T> news)) return;
            if (news.Status == EventStatus.Predicted)
            {
                if (unsettled.Add(news.Id)) play(news.Row);
                return;
            }
            bool wasPlayed = unsettled.Remove(news.Id);
            if (news.Status == EventStatus.Confirmed && !wasPlayed) play(news.Row);
            if (news.Status == EventStatus.Cancelled && wasPlayed) cancel?.Invoke(news.Row);
        }
    }
}
