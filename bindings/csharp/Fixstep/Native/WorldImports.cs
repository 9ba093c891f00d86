using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    // The functions of <fixstep/c/world.h>.
    internal static partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_inputs_new(Handle rules, out IntPtr inputs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_inputs_free(IntPtr inputs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_inputs_set(Handle inputs, int player, ulong field, long value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_inputs_add_command(Handle inputs, int player, uint command, IntPtr row,
            UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_inputs_add_command_json(Handle inputs, int player, uint command, byte[] json);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_inputs_clear_commands(Handle inputs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_jobs_new(int threads, out IntPtr jobs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_jobs_from_runner(int threads, NativeJobRunner run, IntPtr user,
            out IntPtr jobs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_jobs_free(IntPtr jobs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_new_with_jobs(Handle rules, ulong[] seed, Handle jobs, out IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_rules(Handle world, out IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_step(Handle world, Handle inputs);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_tick(Handle world, out long tick);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_hash(Handle world, out ulong hash);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_dump(Handle world, out IntPtr json);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_events_json(Handle world, out IntPtr lines);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_poses(Handle world, IntPtr poses, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_statics(Handle world, IntPtr poses, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_entities(Handle world, uint component, IntPtr entities, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_name(Handle world, ulong entity, out IntPtr name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_eye(Handle world, ulong character, ref Placement eye);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_spawn(Handle world, uint prefab, ref Placement at, ulong cause,
            out ulong entity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_despawn(Handle world, ulong entity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_move(Handle world, ulong entity, ref Placement to);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_remove(Handle world, uint component, ulong entity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_enable(Handle world, uint component, ulong entity, int enabled);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_get(Handle world, ulong field, ulong owner, out long value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_read(Handle world, uint table, ulong owner, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_set(Handle world, ulong field, ulong owner, long value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_write(Handle world, uint table, ulong owner, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_push(Handle world, uint table, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_truncate(Handle world, uint list, UIntPtr rows);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_count(Handle world, uint table, out UIntPtr rows);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_previous_input(Handle world, ulong field, int player, out long value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_command_player(Handle world, uint command, ulong place, out int player);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_random(Handle world, ulong drawer, byte[] purpose, IntPtr draws,
            UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_raycast(Handle world, ref Vec3 origin, ref Vec3 motion, ref Filter filter,
            ref Hit hit);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_sweep(Handle world, ref QueryShape shape, ref Placement from,
            ref Vec3 motion, ref Filter filter, ref Hit hit);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_overlap(Handle world, ref QueryShape shape, ref Placement at,
            ref Filter filter, IntPtr entities, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_collider(Handle world, ulong entity, ref int collider);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_collider_pieces(Handle rules, int collider, IntPtr pieces, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_collider_corners(Handle rules, int collider, int piece, IntPtr corners,
            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_pieces(Handle world, ulong entity, IntPtr pieces, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_corners(Handle world, ulong entity, int piece, IntPtr corners,
            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_joints(Handle world, ulong entity, IntPtr joints, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_hitboxes(Handle world, ulong entity, IntPtr hitboxes, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_snapshot_new(out IntPtr snapshot);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_snapshot_from_bytes(Handle rules, byte[] bytes, UIntPtr size,
            out IntPtr snapshot);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_snapshot_bytes(Handle snapshot, out IntPtr bytes, out UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_snapshot_free(IntPtr snapshot);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_save(Handle world, Handle snapshot);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_world_restore(Handle world, Handle snapshot);
    }
}
