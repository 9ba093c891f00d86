// Made by scripts/generate-bindings. Do not edit.
#pragma warning disable 649, 1591
using System;
using System.Runtime.InteropServices;

namespace Fixstep
{
    internal static partial class Native
    {
        public struct Member
        {
            public Fixed Low;
            public Fixed High;
            public IntPtr Name;
            public IntPtr Choices;
            public Kind Kind;
            public int Count;
            public int Flags;
            public int Reserved;
        }

        public struct RulesInfo
        {
            public ulong Digest;
            public ulong Seed;
            public int TickRate;
            public int Players;
            public int Capacity;
            public int Tables;
        }

        public struct TableInfo
        {
            public IntPtr Name;
            public Role Role;
            public int Size;
            public int Fields;
            public int Reserved;
        }

        public struct FieldInfo
        {
            public IntPtr Path;
            public Kind Kind;
            public int Offset;
        }

        public struct Journey
        {
            public Vec3 Position;
            public Vec3 Origin;
            public Vec3 Target;
            public Vec3 Heading;
            public Vec3 Up;
            public Fixed Step;
            public Fixed Progress;
            public int IsNewTarget;
            public int Reserved;
        }

        public struct Stride
        {
            public Vec3 Position;
            public Fixed Progress;
            public int Arrives;
            public int Reserved;
        }

        public struct Discharge
        {
            public Entity Weapon;
            public Entity Holder;
            public Placement Aim;
            public int IsRefused;
            public int Reserved;
        }

        public struct EventPlace
        {
            public uint Table;
            public int Place;
        }

        public struct Joint
        {
            public Placement Transform;
            public int Parent;
            public int Label;
        }

        public struct ReplayInfo
        {
            public long FirstTick;
            public long LastTick;
            public ulong Seed;
            public ulong Scene;
            public int TickRate;
            public int Players;
            public int Complete;
            public int Breaks;
        }

        public struct ReportInfo
        {
            public long FirstBadTick;
            public long FirstInputDifference;
            public long FieldsTick;
            public ulong Hash;
            public int Ok;
            public int Fields;
            public IntPtr Text;
        }

        public struct Difference
        {
            public IntPtr Entity;
            public IntPtr Field;
            public IntPtr A;
            public IntPtr B;
        }

        public struct HostOptions
        {
            public ulong Players;
            public long Ticks;
            public long Deadline;
            public long Timeout;
            public int Delay;
            public int Window;
            public int StartWith;
            public int Spectators;
            public int Heal;
            public int Authoritative;
        }

        public struct JoinOptions
        {
            public ulong Players;
            public int AnyPlayer;
            public int Reserved;
            public IntPtr Secret;
            public IntPtr Identity;
            public IntPtr Room;
        }

        public struct SessionInfo
        {
            public long ConfirmedTick;
            public long AgreedTick;
            public ulong AgreedHash;
            public Fixed Fraction;
            public long RoundTrip;
            public ulong Rollbacks;
            public ulong Stalls;
            public ulong Desyncs;
            public ulong BytesSent;
            public ulong BytesReceived;
            public ulong DroppedPackets;
            public int Stage;
            public int Ending;
            public int Packets;
            public int Events;
            public int Corrections;
            public int Notices;
            public IntPtr EndingText;
            public IntPtr RecordingError;
        }

        public struct Link
        {
            public long RoundTrip;
            public Fixed Loss;
            public int State;
            public int Delay;
            public int RollbackDepth;
            public int Reserved;
        }

        public struct Packet
        {
            public ulong Peer;
            public IntPtr Bytes;
            public UIntPtr Size;
        }

        public struct GameEvent
        {
            public ulong Id;
            public long Tick;
            public int Status;
            public uint Table;
            public IntPtr Row;
            public UIntPtr Size;
        }

        public struct Notice
        {
            public long Tick;
            public int Kind;
            public int Player;
            public IntPtr Text;
            public IntPtr Report;
            public UIntPtr ReportSize;
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void SystemEntry(IntPtr world, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void HookEntry(IntPtr world, ulong entity, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void TrajectoryEntry(IntPtr row, ref Journey journey, ref Stride stride, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void GravityFieldEntry(IntPtr row, ref Vec3 position, ref Vec3 acceleration, ref Vec3 up,
            IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void WeaponPartEntry(IntPtr world, ref Discharge shot, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void ViewModifierEntry(IntPtr world, ulong character, ref long yaw, ref long pitch,
            IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void MarkerEntry(IntPtr system, int begins, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void InputSourceEntry(long tick, IntPtr inputs, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void TaskEntry(IntPtr context, int part);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void JobRunnerEntry(int parts, IntPtr task, IntPtr context, IntPtr user);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr fxs_error();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr fxs_version();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_mul(long a, long b);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_div(long a, long b);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_sqrt(long x);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_sin(long angle);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_cos(long angle);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_atan2(long y, long x);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_length(ref Vec3 vector, out long length);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rotate(ref Quat rotation, ref Vec3 vector, out Vec3 rotated);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_about(ref Vec3 axis, long degrees, out Quat rotation);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_parse(byte[] text, out long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long fxs_from_double(double value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern double fxs_to_double(long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr fxs_bytes_data(Handle bytes);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr fxs_bytes_size(Handle bytes);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_bytes_free(IntPtr bytes);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong fxs_entity_from_field(Entity field);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Entity fxs_entity_to_field(ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_new(byte[] name, byte[] version, out IntPtr game);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_declare(Handle game, Role role, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, IntPtr defaults, int rowsPerEntity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_declare(Handle game, Role role, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, byte[] defaults, int rowsPerEntity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_declare_struct(Handle game, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, IntPtr defaults, out Kind kind);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_declare_struct(Handle game, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, byte[] defaults, out Kind kind);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_keep_events(Handle game, byte[] @event);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_label(Handle game, byte[] name);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_declare_former(Handle game, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, IntPtr defaults);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_declare_former(Handle game, byte[] name, Member[] members,
            UIntPtr memberCount, UIntPtr size, byte[] defaults);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_retire(Handle game, byte[] name);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_system(Handle game, Phase phase, byte[] name, SystemEntry run,
            IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_system_before(Handle game, byte[] other, byte[] name, SystemEntry run,
            IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_replace_system(Handle game, byte[] name, SystemEntry run, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_scene_new(Handle game, out IntPtr scene);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_scene_free(IntPtr scene);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_scene_add_mesh(Handle scene, byte[] name, Vec3[] vertices, UIntPtr vertexCount,
            int[] corners, UIntPtr triangleCount);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_scene_add_entity(Handle scene, byte[] name, out uint entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_scene_add_prefab(Handle scene, byte[] name, out uint prefab);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_scene_set(Handle scene, uint blueprint, byte[] path, byte[] value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_scene_place(Handle scene, uint blueprint, ref Placement transform);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_build(Handle scene, out IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_load(Handle game, byte[] path, out IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_from_baked(Handle game, IntPtr baked, UIntPtr size, out IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_from_baked(Handle game, byte[] baked, UIntPtr size, out IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_bake(Handle rules, out IntPtr baked);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_rules_free(IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_describe(Handle rules, out RulesInfo info);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_entity(Handle rules, byte[] name, out ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_prefab(Handle rules, byte[] name, out int prefab);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_label(Handle rules, byte[] name, out int label);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_channel(Handle rules, byte[] name, out int channel);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_table(Handle rules, Role role, byte[] name, out uint table);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_field(Handle rules, Role role, byte[] path, out ulong field);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_name(Handle rules, byte[] list, int index, out IntPtr name);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_index(Handle rules, byte[] list, byte[] name, out int index);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_read_prefab(Handle rules, uint component, int prefab, IntPtr row,
            UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_description(Handle rules, out IntPtr json);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_table_describe(Handle rules, uint table, out TableInfo info);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_field_describe(Handle rules, ulong field, out FieldInfo info);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_row_reset(Handle rules, uint table, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_row_get(Handle rules, ulong field, IntPtr row, UIntPtr size, out long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_row_get(Handle rules, ulong field, byte[] row, UIntPtr size, out long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_row_set(Handle rules, ulong field, IntPtr row, UIntPtr size, long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_on_start(Handle game, byte[] component, HookEntry run, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_on_remove(Handle game, byte[] component, HookEntry run, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_motion(Handle game, byte[] component);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_trajectory(Handle game, byte[] component, TrajectoryEntry stride,
            IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_gravity_field(Handle game, byte[] component, GravityFieldEntry pull,
            IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_weapon_part(Handle game, byte[] component, WeaponPartEntry prepare,
            WeaponPartEntry fire, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_view_modifier(Handle game, ViewModifierEntry modify, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_game_add_profiler(Handle game, MarkerEntry mark, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_new(Handle rules, out IntPtr inputs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_inputs_free(IntPtr inputs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_set(Handle inputs, int player, ulong field, long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_write(Handle inputs, int player, uint input, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_write(Handle inputs, int player, uint input, byte[] row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_add_command(Handle inputs, int player, uint command, IntPtr row,
            UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_add_command(Handle inputs, int player, uint command, byte[] row,
            UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_add_command_json(Handle inputs, int player, uint command, byte[] json);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_inputs_clear_commands(Handle inputs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_jobs_new(int threads, out IntPtr jobs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_jobs_from_runner(int threads, JobRunnerEntry run, IntPtr user, out IntPtr jobs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_jobs_free(IntPtr jobs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_new(Handle rules, ulong[] seed, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_new_with_jobs(Handle rules, ulong[] seed, Handle jobs, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_rules(Handle world, out IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_step(Handle world, Handle inputs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_tick(Handle world, out long tick);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_hash(Handle world, out ulong hash);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_dump(Handle world, out IntPtr json);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_events_json(Handle world, out IntPtr lines);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_poses(Handle world, IntPtr poses, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_statics(Handle world, IntPtr poses, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_entities(Handle world, uint component, IntPtr entities, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_name(Handle world, ulong entity, out IntPtr name);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_eye(Handle world, ulong character, out Placement eye);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_spawn(Handle world, int prefab, ref Placement at, ulong cause,
            out ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_despawn(Handle world, ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_move(Handle world, ulong entity, ref Placement to);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_remove(Handle world, uint component, ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_enable(Handle world, uint component, ulong entity, int enabled);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_is_enabled(Handle world, uint component, ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_is_moved_by(Handle world, uint component, ulong entity);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_call(Handle world, int operation, IntPtr arguments, IntPtr results,
            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_ask(Handle world, int operation, IntPtr arguments, IntPtr results,
            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_get(Handle world, ulong field, ulong owner, out long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_read(Handle world, uint table, ulong owner, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_set(Handle world, ulong field, ulong owner, long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_write(Handle world, uint table, ulong owner, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_write(Handle world, uint table, ulong owner, byte[] row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_push(Handle world, uint table, IntPtr row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_push(Handle world, uint table, byte[] row, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_truncate(Handle world, uint list, UIntPtr rows);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_count(Handle world, uint table, out UIntPtr rows);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_previous_input(Handle world, ulong field, int player, out long value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_read_previous_input(Handle world, uint input, int player, IntPtr row,
            UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_command_player(Handle world, uint command, ulong place, out int player);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_events(Handle world, IntPtr events, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_random(Handle world, ulong drawer, byte[] purpose, IntPtr draws,
            UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_raycast(Handle world, ref Vec3 origin, ref Vec3 motion, ref Filter filter,
            out Hit hit);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_sweep(Handle world, ref QueryShape shape, ref Placement from,
            ref Vec3 motion, ref Filter filter, out Hit hit);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_overlap(Handle world, ref QueryShape shape, ref Placement at,
            ref Filter filter, IntPtr entities, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_collider(Handle world, ulong entity, out int collider);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_collider_pieces(Handle rules, int collider, IntPtr pieces, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_collider_corners(Handle rules, int collider, int piece, IntPtr corners,
            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_pieces(Handle world, ulong entity, IntPtr pieces, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_corners(Handle world, ulong entity, int piece, IntPtr corners,
            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_joints(Handle world, ulong entity, IntPtr joints, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_hitboxes(Handle world, ulong entity, IntPtr hitboxes, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_snapshot_new(out IntPtr snapshot);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_snapshot_from_bytes(Handle rules, IntPtr bytes, UIntPtr size,
            out IntPtr snapshot);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_snapshot_from_bytes(Handle rules, byte[] bytes, UIntPtr size,
            out IntPtr snapshot);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_snapshot_bytes(Handle snapshot, out IntPtr bytes, out UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_snapshot_free(IntPtr snapshot);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_save(Handle world, Handle snapshot);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_restore(Handle world, Handle snapshot);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_recorder_start(Handle world, byte[] path, out IntPtr recorder);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_recorder_step(Handle recorder, Handle inputs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_recorder_world(Handle recorder, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_recorder_finish(Handle recorder, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_recorder_free(IntPtr recorder);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_open(byte[] path, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_from_bytes(IntPtr bytes, UIntPtr size, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_from_bytes(byte[] bytes, UIntPtr size, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_replay_free(IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_describe(Handle replay, out ReplayInfo info);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_rules_from_replay(Handle game, Handle replay, out IntPtr rules);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_world_from_replay(Handle game, Handle replay, long tick, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_player_open(Handle game, Handle replay, out IntPtr player);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_player_seek(Handle player, long tick, out int inSync);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_player_world(Handle player, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_player_free(IntPtr player);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_recorder_keep_past(Handle recorder, long seconds);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_recorder_instant_replay(Handle recorder, long from, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_instant_replay_world(Handle replay, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_instant_replay_step(Handle replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_instant_replay_free(IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_input_log_parse(Handle rules, byte[] csv, out IntPtr log);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_input_log_apply(Handle log, long tick, Handle inputs);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_input_log_free(IntPtr log);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_page(Handle game, Handle replay, Handle other, long from, long to,
            out IntPtr html);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_events(Handle game, Handle replay, long from, long to, out IntPtr lines);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_inputs(Handle replay, long from, long to, out IntPtr csv);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_replay_cut(Handle game, Handle replay, long from, long to, out IntPtr cut);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_verify(Handle game, Handle replay, Handle scene, ulong[] seed,
            out IntPtr report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_diff(Handle game, Handle a, Handle b, out IntPtr report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_sync_test(Handle rules, InputSourceEntry source, IntPtr user, long ticks,
            long window, out IntPtr report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_explain(Handle game, Handle desync, out IntPtr report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_report_describe(Handle report, out ReportInfo info);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_report_field(Handle report, int place, out Difference difference);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_report_free(IntPtr report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_host_defaults(out HostOptions options);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_host(Handle world, ref HostOptions options, byte[] secret,
            out IntPtr session);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_join(Handle game, ulong players, byte[] secret, Handle expected,
            out IntPtr session);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_join_with(Handle game, ref JoinOptions options, Handle expected,
            out IntPtr session);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_session_free(IntPtr session);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_receive(Handle session, long now, ulong peer, IntPtr packet,
            UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_receive(Handle session, long now, ulong peer, byte[] packet,
            UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_disconnect(Handle session, ulong peer);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_is_connected(Handle session, ulong peer, out int isConnected);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_advance(Handle session, long now, InputSourceEntry source, IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_leave(Handle session);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_record(Handle session, byte[] path);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_recording(Handle session, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_world(Handle session, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_local_view(Handle session, out IntPtr world);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_confirmed_view(Handle session, out IntPtr before, out IntPtr after,
            out long share);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_keep_past(Handle session, long seconds);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_instant_replay(Handle session, long from, out IntPtr replay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_describe(Handle session, out SessionInfo info);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_players(Handle session, out ulong players);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_link(Handle session, int player, out Link link);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_packet(Handle session, int place, out Packet packet);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_event(Handle session, int place, out GameEvent @event);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_event_json(Handle session, int place, out IntPtr line);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_correction(Handle session, int place, out Correction correction);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_session_notice(Handle session, int place, out Notice notice);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_listen(byte[] address, out IntPtr udp);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_connect(byte[] address, out IntPtr udp);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_listen_with_key(byte[] address, byte[] keyFile, out IntPtr udp);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_connect_pinned(byte[] address, byte[] fingerprint, out IntPtr udp);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_fingerprint(Handle udp, out IntPtr text);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_port(Handle udp, out int port);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_advance(Handle udp, Handle session, long now, InputSourceEntry source,
            IntPtr user);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status fxs_udp_wait(Handle udp, long longest);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void fxs_udp_free(IntPtr udp);
    }
}
