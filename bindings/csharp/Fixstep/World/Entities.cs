using System;

namespace Fixstep
{
    /// <summary>An entity and where it is.</summary>
    public struct EntityPose
    {
        /// <summary>Whose it is.</summary>
        public Entity Entity;
        /// <summary>Where it is.</summary>
        public Placement Placement;
    }

    public sealed partial class World
    {
        /// <summary>Writes as many as fit of the entities that are not static, and says how many there are.</summary>
        public int Poses(EntityPose[] poses)
        {
            using (var array = new Pinned(poses))
            {
                Call.Check(Native.fxs_world_poses(Handle, array.Address, Bytes.Count(poses), out UIntPtr count));
                return (int)count;
            }
        }

        /// <summary>Like Poses, for those that have the component enabled. They are in order of index.</summary>
        public int Entities<T>(Table<T> component, Entity[] entities) where T : struct
        {
            using (var array = new Pinned(entities))
            {
                Call.Check(Native.fxs_world_entities(Handle, component.Id, array.Address, Bytes.Count(entities),
                                                     out UIntPtr count));
                return (int)count;
            }
        }

        /// <summary>The entity's name, as in a dump.</summary>
        public string Name(Entity entity) =>
            Bytes.TakeText(Native.fxs_world_name(Handle, entity.Bits, out IntPtr made), made);

        /// <summary>Where a character's camera goes. False if it is no character.</summary>
        public bool TryGetEye(Entity character, out Placement eye)
        {
            eye = default(Placement);
            return Call.Try(Native.fxs_world_eye(Handle, character.Bits, out eye));
        }

        /// <summary>The new entity, or none if the world is full.</summary>
        public Entity Spawn(Prefab prefab, Placement at, Entity cause = default(Entity)) =>
            Call.Try(Native.fxs_world_spawn(Handle, prefab.Index, ref at, cause.Bits, out ulong entity))
                ? new Entity(entity)
                : default(Entity);

        /// <summary>False if there is no such entity.</summary>
        public bool Despawn(Entity entity) => Call.Try(Native.fxs_world_despawn(Handle, entity.Bits));

        /// <summary>
        /// As the end of a journey, so that triggers on the way notice. False if there is no such entity.
        /// </summary>
        public bool Move(Entity entity, Placement to) => Call.Try(Native.fxs_world_move(Handle, entity.Bits, ref to));

        /// <summary>False if the entity lacks the component.</summary>
        public bool Remove<T>(Table<T> component, Entity entity) where T : struct =>
            Call.Try(Native.fxs_world_remove(Handle, component.Id, entity.Bits));

        /// <summary>Turns a component on or off. False if the entity lacks it.</summary>
        public bool Enable<T>(Table<T> component, Entity entity, bool isEnabled) where T : struct =>
            Call.Try(Native.fxs_world_enable(Handle, component.Id, entity.Bits, isEnabled ? 1 : 0));

        /// <summary>Whether the entity has the component, and it is on.</summary>
        public bool IsEnabled<T>(Table<T> component, Entity entity) where T : struct =>
            Call.Try(Native.fxs_world_is_enabled(Handle, component.Id, entity.Bits));

        /// <summary>Whether this way of moving owns the entity now: see Game.AddMotion.</summary>
        public bool IsMovedBy<T>(Table<T> component, Entity entity) where T : struct =>
            Call.Try(Native.fxs_world_is_moved_by(Handle, component.Id, entity.Bits));
    }
}
