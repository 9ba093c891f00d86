using System;
using System.Collections.Generic;

namespace Fixstep
{
    /// <summary>
    /// Keeps one of an engine's objects for each entity that is not static: it creates them, blends them between ticks,
    /// smooths what a rollback has moved, and destroys them. It also plays each event once. It only reads a world.
    /// </summary>
    public sealed class Views<TView> : IDisposable where TView : class
    {
        sealed class Entry
        {
            public TView View;
            public Placement Earlier, Later;
            /// <summary>Where it is drawn, less where it is: a difference of positions, and a turn.</summary>
            public Placement Error = new Placement(default(Vec3));
            public ulong Key;
            public long SeenAt;
        }

        readonly Func<World, Entity, TView> create;
        readonly Action<TView, Placement> place;
        readonly Action<TView> destroy;
        readonly Dictionary<Entity, Entry> entries = new Dictionary<Entity, Entry>();
        readonly List<KeyValuePair<Entity, Entry>> moved = new List<KeyValuePair<Entity, Entry>>();
        readonly List<Entity> gone = new List<Entity>();
        readonly List<IEventPlayer> players = new List<IEventPlayer>();
        EntityPose[] poses = new EntityPose[64];
        long captures;
        long? tick;

        /// <summary>`create` may return null, for an entity that is not drawn.</summary>
        public Views(Func<World, Entity, TView> create, Action<TView, Placement> place, Action<TView> destroy)
        {
            this.create = create ?? throw new ArgumentNullException(nameof(create));
            this.place = place ?? throw new ArgumentNullException(nameof(place));
            this.destroy = destroy ?? throw new ArgumentNullException(nameof(destroy));
        }

        /// <summary>Seconds in which half of what a rollback has moved is made up. With 0 it shows at once.</summary>
        public double HalfLife { get; set; } = 0.05;
        /// <summary>A correction of more metres than this shows at once.</summary>
        public Fixed SnapDistance { get; set; } = 3;

        /// <summary>An entity's object. Null if it has none.</summary>
        public TView this[Entity entity] => entries.TryGetValue(entity, out Entry entry) ? entry.View : null;

        /// <summary>
        /// Calls `play` once for each event, as soon as it is predicted, and `cancel` if a rollback then undoes it.
        /// </summary>
        public void On<T>(Table<T> events, Action<T> play, Action<T> cancel = null) where T : struct =>
            players.Add(new EventPlayer<T>(events, play ?? throw new ArgumentNullException(nameof(play)), cancel));

        /// <summary>Without a session: call it at the start, after each step, and after a restore or a seek.</summary>
        public void Capture(World world)
        {
            if (world == null) throw new ArgumentNullException(nameof(world));
            bool isNext = world.Tick == tick + 1, isLater = world.Tick > tick;
            TakePoses(world, isNext);
            if (isNext) StartWhereTheStepDid(world);
            for (int i = 0; isLater && i < players.Count; ++i) players[i].Play(world);
            DestroyTheGone();
        }

        /// <summary>With a session: call it once after each advance.</summary>
        public void Capture(Session session)
        {
            if (session == null) throw new ArgumentNullException(nameof(session));
            if (session.World == null) return;
            Correct(session);
            if (session.World.Tick != tick || session.CorrectionCount > 0) TakePoses(session.World, true);
            for (int place = 0, count = session.EventCount; place < count; ++place)
            {
                for (int i = 0; i < players.Count; ++i) players[i].Play(session, place);
            }
            DestroyTheGone();
        }

        /// <summary>
        /// Places every object. `share` goes from 0 to 1 between ticks, as Session.Fraction does, and `seconds` is the
        /// time since the last frame.
        /// </summary>
        public void Draw(Fixed share, double seconds)
        {
            Fixed kept = HalfLife > 0 ? Fixed.FromDouble(Math.Pow(0.5, Math.Max(0, seconds) / HalfLife)) : 0;
            share = Fixed.Max(0, Fixed.Min(share, 1));
            foreach (Entry entry in entries.Values)
            {
                if (entry.View == null) continue;
                entry.Error = Blend(new Placement(default(Vec3)), entry.Error, kept);
                Placement at = Blend(entry.Earlier, entry.Later, share);
                place(entry.View,
                      new Placement(at.Position + entry.Error.Position, entry.Error.Rotation * at.Rotation));
            }
        }

        /// <summary>Destroys every object.</summary>
        public void Dispose()
        {
            ++captures;
            tick = null;
            DestroyTheGone();
        }

        static Placement Blend(Placement a, Placement b, Fixed share)
        {
            bool turns = a.Rotation.X != b.Rotation.X || a.Rotation.Y != b.Rotation.Y || a.Rotation.Z != b.Rotation.Z;
            return turns ? FixedMath.Interpolate(a, b, share)
                         : new Placement(a.Position + (b.Position - a.Position) * share, a.Rotation);
        }

        /// <summary>Moves each pose by its correction, and its error the other way: nothing seems to move.</summary>
        void Correct(Session session)
        {
            moved.Clear();
            for (int place = 0, count = session.CorrectionCount; place < count; ++place)
            {
                Correction fix = session.GetCorrection(place);
                if (!entries.TryGetValue(fix.Before, out Entry entry) || fix.After.IsNone) continue;
                Vec3 shift = fix.To.Position - fix.From.Position;
                Quat turn = fix.To.Rotation * fix.From.Rotation.Inverse();
                entry.Earlier = new Placement(entry.Earlier.Position + shift, turn * entry.Earlier.Rotation);
                entry.Later = fix.To;
                entry.Error = new Placement(entry.Error.Position - shift, entry.Error.Rotation * turn.Inverse());
                if (entry.Error.Position.Length() > SnapDistance) entry.Error = new Placement(default(Vec3));
                // A rollback may give an entity another's handle, so all leave before any comes back.
                entries.Remove(fix.Before);
                moved.Add(new KeyValuePair<Entity, Entry>(fix.After, entry));
            }
            foreach (KeyValuePair<Entity, Entry> pair in moved)
            {
                Destroy(pair.Key);
                entries.Add(pair.Key, pair.Value);
            }
        }

        void TakePoses(World world, bool blends)
        {
            int count;
            while ((count = world.Poses(poses)) > poses.Length) poses = new EntityPose[2 * count];
            bool isNewTick = world.Tick != tick;
            tick = world.Tick;
            ++captures;
            for (int i = 0; i < count; ++i)
            {
                Entity entity = poses[i].Entity;
                ulong key = world.KeyOf(entity);
                if (entries.TryGetValue(entity, out Entry entry) && entry.Key != key) Destroy(entity);
                bool isNew = !entries.ContainsKey(entity);
                if (isNew) entries.Add(entity, entry = new Entry { View = create(world, entity), Key = key });
                if (isNewTick) entry.Earlier = entry.Later;
                entry.Later = poses[i].Placement;
                entry.SeenAt = captures;
                if (!isNew && blends && !world.HasTeleported(entity)) continue;
                entry.Earlier = entry.Later;
                entry.Error = new Placement(default(Vec3));
            }
        }

        /// <summary>A teleport between two steps leaves no mark on the second.</summary>
        void StartWhereTheStepDid(World world)
        {
            foreach (KeyValuePair<Entity, Entry> pair in entries)
            {
                Entry entry = pair.Value;
                if (entry.SeenAt != captures || entry.Earlier.Position == entry.Later.Position) continue;
                entry.Earlier = new Placement(entry.Later.Position - world.Travel(pair.Key), entry.Earlier.Rotation);
            }
        }

        /// <summary>It comes last, so that an event can still reach the object of a despawned entity.</summary>
        void DestroyTheGone()
        {
            gone.Clear();
            foreach (KeyValuePair<Entity, Entry> pair in entries)
            {
                if (pair.Value.SeenAt != captures) gone.Add(pair.Key);
            }
            foreach (Entity entity in gone) Destroy(entity);
        }

        void Destroy(Entity entity)
        {
            TView view = this[entity];
            entries.Remove(entity);
            if (view != null) destroy(view);
        }
    }
}
