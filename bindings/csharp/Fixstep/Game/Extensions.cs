using System;

namespace Fixstep
{
    /// <summary>One tick of a mover.</summary>
    public struct Journey
    {
        /// <summary>Where it is.</summary>
        public Vec3 Position;
        /// <summary>Where it was when it got this target.</summary>
        public Vec3 Origin;
        /// <summary>Where the target is now.</summary>
        public Vec3 Target;
        /// <summary>Of length 1: the way that it last moved, or first faced.</summary>
        public Vec3 Heading;
        /// <summary>Against its gravity, or +Z without any.</summary>
        public Vec3 Up;
        /// <summary>The distance that its speed covers in one tick.</summary>
        public Fixed Step;
        /// <summary>0 at first, and then that of the last stride that was not blocked.</summary>
        public Fixed Progress;
        /// <summary>Whether this is its first stride to this target.</summary>
        public bool IsNewTarget;
    }

    /// <summary>What a trajectory answers.</summary>
    public struct Stride
    {
        /// <summary>Where the mover wants to be at the end of the tick.</summary>
        public Vec3 Position;
        /// <summary>For the next journey.</summary>
        public Fixed Progress;
        /// <summary>Whether that is the end.</summary>
        public bool Arrives;
    }

    /// <summary>One shot, on its way through a weapon's parts.</summary>
    public struct Discharge
    {
        /// <summary>What fires.</summary>
        public Entity Weapon;
        /// <summary>The weapon itself if nobody holds it.</summary>
        public Entity Holder;
        /// <summary>The eye, looking along +X.</summary>
        public Placement Aim;
    }

    /// <summary>It may change the mover's component.</summary>
    public delegate Stride TakeStride<T>(ref T own, Journey journey);

    /// <summary>It can only read the world. It may turn the aim, or return false to refuse the shot.</summary>
    public delegate bool PrepareShot(World world, ref Discharge shot);

    /// <summary>It can only read the world. The angles are in degrees.</summary>
    public delegate void ModifyView(World world, Entity character, ref Fixed yaw, ref Fixed pitch);

    // Each names a component that has been declared, and each callback keeps the rules of a system.
    public sealed partial class Game
    {
        /// <summary>Runs once when an entity gets the component: from the scene, a spawn or a write.</summary>
        public void OnStart(string component, Action<World, Entity> hook) =>
            Call.Check(Native.fxs_game_on_start(Handle, Utf8.Of(component), GameCallback.Hook, Keep(hook)));

        /// <summary>Runs just before an entity loses the component, but not when it despawns.</summary>
        public void OnRemove(string component, Action<World, Entity> hook) =>
            Call.Check(Native.fxs_game_on_remove(Handle, Utf8.Of(component), GameCallback.Hook, Keep(hook)));

        /// <summary>
        /// While the component is enabled, the standard systems leave its entity where yours puts it. Add that one
        /// before "follow_movers", and let it move each entity for which World.IsMovedBy holds.
        /// </summary>
        public void AddMotion(string component) => Call.Check(Native.fxs_game_add_motion(Handle, Utf8.Of(component)));

        /// <summary>Declares a component. An entity of the scene that has it moves by `stride`.</summary>
        public void AddTrajectory<T>(string name, TakeStride<T> stride, T? defaults = null) where T : struct
        {
            if (stride == null) throw new ArgumentNullException(nameof(stride));
            Declare(Role.Component, name, defaults);
            Func<IntPtr, Journey, Stride> run = (row, journey) =>
            {
                T own = Row<T>.At(row);
                Stride taken = stride(ref own, journey);
                Row<T>.Store(own, row);
                return taken;
            };
            Call.Check(Native.fxs_game_add_trajectory(Handle, Utf8.Of(name), GameCallback.Trajectory, Keep(run)));
        }

        /// <summary>
        /// Declares a component. An entity that has it in the scene is a gravity field that acts by `pull`, whose
        /// position and answer are in that entity's frame. Several threads may call it at once.
        /// </summary>
        public void AddGravityField<T>(string name, Func<T, Vec3, Standard.Pull> pull, T? defaults = null)
            where T : struct
        {
            if (pull == null) throw new ArgumentNullException(nameof(pull));
            Declare(Role.Component, name, defaults);
            Func<IntPtr, Vec3, Standard.Pull> run = (row, position) => pull(Row<T>.At(row), position);
            Call.Check(Native.fxs_game_add_gravity_field(Handle, Utf8.Of(name), GameCallback.GravityField, Keep(run)));
        }

        /// <summary>
        /// Declares a component. For each shot of a weapon that has it, all parts are prepared, and then all fire.
        /// </summary>
        public void AddWeaponPart<T>(string name, PrepareShot prepare = null, Action<World, Discharge> fire = null,
                                     T? defaults = null) where T : struct
        {
            IntPtr both = Keep(prepare, fire);
            Declare(Role.Component, name, defaults);
            Call.Check(Native.fxs_game_add_weapon_part(Handle, Utf8.Of(name),
                                                       prepare == null ? null : GameCallback.Prepare,
                                                       fire == null ? null : GameCallback.Fire, both));
        }

        /// <summary>Calls these with each system's name before and after it runs, for a profiler.</summary>
        public void AddProfiler(Action<string> begin, Action<string> end)
        {
            if (begin == null) throw new ArgumentNullException(nameof(begin));
            if (end == null) throw new ArgumentNullException(nameof(end));
            var names = new NameCache();
            Action<IntPtr, bool> mark = (system, begins) => (begins ? begin : end)(names.At(system));
            Call.Check(Native.fxs_game_add_profiler(Handle, GameCallback.Marker, Keep(mark)));
        }

        /// <summary>May limit or change each character's view in every tick, before its pitch limits.</summary>
        public void AddViewModifier(ModifyView modify) =>
            Call.Check(Native.fxs_game_add_view_modifier(Handle, GameCallback.ViewModifier, Keep(modify)));
    }
}
