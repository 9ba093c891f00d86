using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Fixstep
{
    /// <summary>
    /// A game's system or hook. All that is made from the game refers to it, so it lasts for as long as they do. No
    /// exception leaves an entry: it waits in Call.
    /// </summary>
    internal sealed class GameCallback
    {
        public static readonly Native.SystemEntry System = RunSystem;
        public static readonly Native.HookEntry Hook = RunHook;
        public static readonly Native.TrajectoryEntry Trajectory = RunTrajectory;
        public static readonly Native.GravityFieldEntry GravityField = RunGravityField;
        public static readonly Native.WeaponPartEntry Prepare = RunPrepare, Fire = RunFire;
        public static readonly Native.ViewModifierEntry ViewModifier = RunViewModifier;
        public static readonly Native.MarkerEntry Marker = RunMarker;

        readonly Delegate first, second;
        readonly object systems;
        GCHandle self;

        public GameCallback(Delegate first, Delegate second, object systems)
        {
            this.first = first;
            this.second = second;
            this.systems = systems;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~GameCallback()
        {
            if (self.IsAllocated) self.Free();
        }

        public IntPtr User => GCHandle.ToIntPtr(self);

        static GameCallback Of(IntPtr user) => (GameCallback)GCHandle.FromIntPtr(user).Target;

        [MonoPInvokeCallback(typeof(Native.SystemEntry))]
        static void RunSystem(IntPtr world, IntPtr user)
        {
            if (Call.HasThrown) return;
            try
            {
                using (var lent = new Loan(world, Of(user))) ((Action<World>)Of(user).first)(lent.World);
            }
            catch (Exception error) { Call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(Native.HookEntry))]
        static void RunHook(IntPtr world, ulong entity, IntPtr user)
        {
            if (Call.HasThrown) return;
            try
            {
                using (var lent = new Loan(world, Of(user)))
                    ((Action<World, Entity>)Of(user).first)(lent.World, new Entity(entity));
            }
            catch (Exception error) { Call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(Native.TrajectoryEntry))]
        static void RunTrajectory(IntPtr row, ref Native.Journey asked, ref Native.Stride answer, IntPtr user)
        {
            if (Call.HasThrown) return;
            try
            {
                Stride stride = ((Func<IntPtr, Journey, Stride>)Of(user).first)(row, new Journey
                {
                    Position = asked.Position, Origin = asked.Origin, Target = asked.Target, Heading = asked.Heading,
                    Up = asked.Up, Step = asked.Step, Progress = asked.Progress, IsNewTarget = asked.IsNewTarget != 0
                });
                answer.Position = stride.Position;
                answer.Progress = stride.Progress;
                answer.Arrives = stride.Arrives ? 1 : 0;
            }
            catch (Exception error) { Call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(Native.GravityFieldEntry))]
        static void RunGravityField(IntPtr row, ref Vec3 position, ref Vec3 acceleration, ref Vec3 up, IntPtr user)
        {
            try
            {
                Standard.Pull pull = ((Func<IntPtr, Vec3, Standard.Pull>)Of(user).first)(row, position);
                acceleration = pull.Acceleration;
                up = pull.Up;
            }
            catch (Exception error) { Call.KeepForAnyThread(error); }
        }

        [MonoPInvokeCallback(typeof(Native.WeaponPartEntry))]
        static void RunPrepare(IntPtr world, ref Native.Discharge shot, IntPtr user)
        {
            if (Call.HasThrown) return;
            try
            {
                var own = new Discharge { Weapon = shot.Weapon, Holder = shot.Holder, Aim = shot.Aim };
                using (var lent = new Loan(world, Of(user)))
                    shot.IsRefused = ((PrepareShot)Of(user).first)(lent.World, ref own) ? 0 : 1;
                shot.Aim = own.Aim;
            }
            catch (Exception error) { Call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(Native.WeaponPartEntry))]
        static void RunFire(IntPtr world, ref Native.Discharge shot, IntPtr user)
        {
            if (Call.HasThrown) return;
            try
            {
                var own = new Discharge { Weapon = shot.Weapon, Holder = shot.Holder, Aim = shot.Aim };
                using (var lent = new Loan(world, Of(user)))
                    ((Action<World, Discharge>)Of(user).second)(lent.World, own);
            }
            catch (Exception error) { Call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(Native.ViewModifierEntry))]
        static void RunViewModifier(IntPtr world, ulong character, ref long yaw, ref long pitch, IntPtr user)
        {
            if (Call.HasThrown) return;
            try
            {
                Fixed ownYaw = Fixed.FromRaw(yaw), ownPitch = Fixed.FromRaw(pitch);
                using (var lent = new Loan(world, Of(user)))
                    ((ModifyView)Of(user).first)(lent.World, new Entity(character), ref ownYaw, ref ownPitch);
                yaw = ownYaw.Raw;
                pitch = ownPitch.Raw;
            }
            catch (Exception error) { Call.Keep(error); }
        }

        [MonoPInvokeCallback(typeof(Native.MarkerEntry))]
        static void RunMarker(IntPtr system, int begins, IntPtr user)
        {
            try
            {
                ((Action<IntPtr, bool>)Of(user).first)(system, begins != 0);
            }
            catch (Exception error) { Call.KeepForAnyThread(error); }
        }

        /// <summary>A World for the length of one callback.</summary>
        struct Loan : IDisposable
        {
            // One for each depth, since a system may set off a hook, or step another world.
            [ThreadStatic] static World[] worlds;
            [ThreadStatic] static int depth;

            readonly int place;
            readonly ExceptionDispatchInfo ofRunner;

            public Loan(IntPtr pointer, GameCallback callback)
            {
                if (worlds == null || depth == worlds.Length) Array.Resize(ref worlds, depth + 4);
                (worlds[depth] = worlds[depth] ?? new World(new Handle())).Lend(pointer, callback.systems);
                ofRunner = Call.SwapRunnerFailure(null);
                place = depth++;
            }

            public World World => worlds[place];

            public void Dispose()
            {
                --depth;
                Call.SwapRunnerFailure(ofRunner);
                World.Lend(IntPtr.Zero, null);
            }
        }
    }
}
