using System;
using System.Collections.Generic;

namespace Fixstep
{
    // Each is named for the systems that it runs.
#pragma warning disable 1591
    /// <summary>The parts of a tick, in order.</summary>
    public enum Phase
    {
        Input, Gravity, Movers, Characters, Projectiles, Bodies, Attachments, Triggers, Weapons, Blasts, Damage, Spawns,
        Senses
    }
#pragma warning restore 1591

    /// <summary>
    /// fixstep's types and systems, and your own. Declare types first, then look them up and add systems.
    /// </summary>
    public sealed partial class Game : NativeObject
    {
        // Tables have their numbers only in rules, and a system needs them before there is a scene.
        Rules emptyRules;
        Standard.Tables tables;

        /// <summary>
        /// Replays and sessions carry the name and the version. Without them it is the fixstep command's game.
        /// </summary>
        public Game(string name = null, string version = null) : base(Make(name, version)) { }

        static Handle Make(string name, string version) =>
            Handle.Own(Native.fxs_game_new(Utf8.Of(name), Utf8.Of(version), out IntPtr made), made,
                       Native.fxs_game_free, new List<GameCallback>());

        /// <summary>
        /// Declares a struct. Scenes name its fields in snake_case; rowsPerEntity sizes a list, queue or event.
        /// Without defaults, a Prefab is none and a Quat is no turn. With them, give both yourself.
        /// </summary>
        public void Declare<T>(Role role, string name, T? defaults = null, int rowsPerEntity = 1) where T : struct
        {
            ExpectUnsealed();
            Describe(defaults,
                     (all, row) => Native.fxs_game_declare(Handle, role, Utf8.Of(name), all, Bytes.Count(all),
                                                           Row<T>.Size, row, (int)checked((uint)rowsPerEntity)));
        }

        /// <summary>
        /// Declares one of your structs as it was, for snapshots of release 0.1.0, which don't describe their types.
        /// </summary>
        public void DeclareFormer<T>(string name, T? defaults = null) where T : struct =>
            Describe(defaults, (all, row) => Native.fxs_game_declare_former(
                Handle, Utf8.Of(name), all, Bytes.Count(all), Row<T>.Size, row));

        /// <summary>Declares a label, so that the rules know the word whether or not the scene uses it.</summary>
        public void Label(string name) => Call.Check(Native.fxs_game_label(Handle, Utf8.Of(name)));

        /// <summary>Lets files open that hold rows of a type which you no longer have. The rows are dropped.</summary>
        public void Retire(string name) => Call.Check(Native.fxs_game_retire(Handle, Utf8.Of(name)));

        /// <summary>Keeps the last tick's events of one type as state, in the list "last.NAME".</summary>
        public void KeepEvents(string name)
        {
            ExpectUnsealed();
            Call.Check(Native.fxs_game_keep_events(Handle, Utf8.Of(name)));
        }

        void ExpectUnsealed()
        {
            if (emptyRules != null)
                throw new FixstepException(Status.Refused, "declare every type before looking up a table or a field");
        }

        void Describe<T>(T? defaults, Func<Native.Member[], IntPtr, Status> declare) where T : struct
        {
            Members.ExpectRow(typeof(T));
            using (var members = new Members())
            using (Pinned row = Row<T>.Pin(defaults.GetValueOrDefault()))
                Call.Check(declare(members.Describe(Handle, typeof(T)), defaults.HasValue ? row.Address : IntPtr.Zero));
        }

        /// <summary>fixstep's own tables, such as Tables.Health. Declare your types first.</summary>
        public Standard.Tables Tables => tables ?? (tables = new Standard.Tables(this));

        /// <summary>Looks up a table, whose rows are one of your structs or of Fixstep.Standard.</summary>
        public Table<T> Table<T>(Role role, string name) where T : struct
        {
            if (!((object)default(T) is IStandardRow)) Members.ExpectRow(typeof(T));
            Call.Check(Native.fxs_rules_table(EmptyRules, role, Utf8.Of(name), out uint table));
            Call.Check(Native.fxs_table_describe(EmptyRules, table, out Native.TableInfo info));
            if (info.Size == (int)Row<T>.Size) return new Table<T>(table);
            throw new FixstepException(
                Status.BadArgument, $"a row of \"{name}\" has {info.Size} bytes, and {typeof(T).Name} {Row<T>.Size}");
        }

        /// <summary>Looks up a command for Inputs.AddCommandJson: one of yours, or one such as "order".</summary>
        public Command Command(string name)
        {
            Call.Check(Native.fxs_rules_table(EmptyRules, Role.Command, Utf8.Of(name), out uint table));
            return new Command(table);
        }

        /// <summary>Looks up a scalar, such as "health.current" or "controls.forward".</summary>
        public Field Field(Role role, string path)
        {
            Call.Check(Native.fxs_rules_field(EmptyRules, role, Utf8.Of(path), out ulong field));
            Call.Check(Native.fxs_field_describe(EmptyRules, field, out Native.FieldInfo info));
            return new Field(field, info.Kind);
        }

        /// <summary>
        /// Adds a system at the end of its phase. It uses no floats, and keeps nothing from tick to tick.
        /// </summary>
        public void AddSystem(Phase phase, string name, Action<World> system) =>
            Call.Check(Native.fxs_game_add_system(Handle, phase, Utf8.Of(name), GameCallback.System, Keep(system)));

        /// <summary>Adds a system just before the one named `other`.</summary>
        public void AddSystemBefore(string other, string name, Action<World> system) =>
            Call.Check(Native.fxs_game_add_system_before(Handle, Utf8.Of(other), Utf8.Of(name), GameCallback.System,
                                                         Keep(system)));

        /// <summary>Runs yours in the place of the system of that name.</summary>
        public void ReplaceSystem(string name, Action<World> system) =>
            Call.Check(Native.fxs_game_replace_system(Handle, Utf8.Of(name), GameCallback.System, Keep(system)));

        /// <summary>Leaves out the system of that name.</summary>
        public void RemoveSystem(string name) =>
            Call.Check(Native.fxs_game_replace_system(Handle, Utf8.Of(name), null, IntPtr.Zero));

        /// <summary>What was made from the game goes on working.</summary>
        public override void Dispose()
        {
            emptyRules?.Dispose();
            base.Dispose();
        }

        Handle EmptyRules
        {
            get
            {
                if (emptyRules != null) return emptyRules.Handle;
                using (var scene = new SceneBuilder(this)) emptyRules = scene.Build();
                return emptyRules.Handle;
            }
        }

        IntPtr Keep(Delegate run, Delegate second = null)
        {
            if (run == null && second == null) throw new ArgumentNullException(nameof(run));
            var callback = new GameCallback(run, second, Systems);
            ((List<GameCallback>)Systems).Add(callback);
            return callback.User;
        }
    }
}
