using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    // The functions of <fixstep/c/basics.h> and <fixstep/c/game.h>.
    internal static partial class Native
    {
        const string Library = "fixstep_plugin";
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr fxs_error();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long fxs_sqrt(long x);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long fxs_sin(long angle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long fxs_cos(long angle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long fxs_atan2(long y, long x);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_length(ref Vec3 vector, out long length);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rotate(ref Quat rotation, ref Vec3 vector, out Vec3 rotated);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_about(ref Vec3 axis, long degrees, out Quat rotation);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_parse(byte[] text, out long value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long fxs_from_double(double value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr fxs_bytes_data(Handle bytes);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern UIntPtr fxs_bytes_size(Handle bytes);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_bytes_free(IntPtr bytes);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_new(byte[] name, byte[] version, out IntPtr game);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_declare(Handle game, Role role, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, IntPtr defaults, uint rowsPerEntity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_declare_former(Handle game, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, IntPtr defaults);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_label(Handle game, byte[] name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_retire(Handle game, byte[] name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_add_system(Handle game, Phase phase, byte[] name, NativeSystem run,
            IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_game_replace_system(Handle game, byte[] name, NativeSystem run, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_scene_new(Handle game, out IntPtr scene);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_scene_free(IntPtr scene);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_scene_add_mesh(Handle scene, byte[] name, Vec3[] vertices, UIntPtr vertexCount,
            int[] corners, UIntPtr triangleCount);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_scene_add_entity(Handle scene, byte[] name, out uint entity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_scene_add_prefab(Handle scene, byte[] name, out uint prefab);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_scene_set(Handle scene, uint blueprint, byte[] path, byte[] value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_scene_place(Handle scene, uint blueprint, ref Placement transform);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_build(Handle scene, out IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_load(Handle game, byte[] path, out IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_from_baked(Handle game, byte[] baked, UIntPtr size, out IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_bake(Handle rules, out IntPtr baked);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void fxs_rules_free(IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_describe(Handle rules, out RulesInfo info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_entity(Handle rules, byte[] name, out ulong entity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_prefab(Handle rules, byte[] name, out uint prefab);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_label(Handle rules, byte[] name, out uint label);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_channel(Handle rules, byte[] name, out int channel);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_table(Handle rules, Role role, byte[] name, out uint table);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_rules_field(Handle rules, Role role, byte[] path, out ulong field);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_table_describe(Handle rules, uint table, out TableInfo info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status fxs_field_describe(Handle rules, ulong field, out FieldDescription info);
    }
}
