using System;

namespace Fixstep
{
    /// <summary>What a piece of a collider is.</summary>
    public enum PieceKind
    {
        /// <summary>It has a radius.</summary>
        Sphere,
        /// <summary>It has a radius and a height.</summary>
        Capsule,
        /// <summary>It has a size.</summary>
        Box,
        /// <summary>It has a radius and a height.</summary>
        Cylinder,
        /// <summary>It has triangles, and is convex.</summary>
        Hull,
        /// <summary>It has triangles.</summary>
        Mesh
    }

    /// <summary>A collider's shape, or one part of a compound, with the entity's scale applied.</summary>
    public struct Piece
    {
        /// <summary>In the entity's frame.</summary>
        public Placement Placement;
        /// <summary>Of a sphere, a capsule or a cylinder.</summary>
        public Fixed Radius;
        /// <summary>Of a capsule or a cylinder: overall, along its own Z.</summary>
        public Fixed Height;
        /// <summary>Of a box, from face to face.</summary>
        public Vec3 Size;
        /// <summary>Which of the others it has. The rest are 0.</summary>
        public PieceKind Kind;
        /// <summary>How many a hull or a mesh has.</summary>
        public int Triangles;
    }

    public sealed partial class World
    {
        /// <summary>The level: the entities that are static, and so never change.</summary>
        public EntityPose[] Statics() => Filled.Array<EntityPose>(
            (IntPtr poses, UIntPtr room, out UIntPtr count) =>
                Native.fxs_world_statics(Handle, poses, room, out count));

        /// <summary>A number that like colliders share, for Rules.Pieces. False if the entity has none.
        /// It is -1 for one that was set at run time, and that the scene lacks: draw that by Pieces.</summary>
        public bool TryGetCollider(Entity entity, out int collider)
        {
            collider = 0;
            return Call.Try(Native.fxs_world_collider(Handle, entity.Bits, out collider));
        }

        /// <summary>As Rules.Pieces, for an entity's collider as it is now.</summary>
        public Piece[] Pieces(Entity entity) => Filled.Array<Piece>(
            (IntPtr pieces, UIntPtr room, out UIntPtr count) =>
                Native.fxs_world_pieces(Handle, entity.Bits, pieces, room, out count));

        /// <summary>As Rules.Corners, for an entity's collider as it is now.</summary>
        public Vec3[] Corners(Entity entity, int piece) => Filled.Array<Vec3>(
            (IntPtr corners, UIntPtr room, out UIntPtr count) =>
                Native.fxs_world_corners(Handle, entity.Bits, piece, corners, room, out count));
    }

    public sealed partial class Rules
    {
        /// <summary>One, or for a compound one for each part.</summary>
        public Piece[] Pieces(int collider) => Filled.Array<Piece>(
            (IntPtr pieces, UIntPtr room, out UIntPtr count) =>
                Native.fxs_collider_pieces(Handle, collider, pieces, room, out count));

        /// <summary>Three for each triangle of a collider's piece, in the piece's frame.</summary>
        public Vec3[] Corners(int collider, int piece) => Filled.Array<Vec3>(
            (IntPtr corners, UIntPtr room, out UIntPtr count) =>
                Native.fxs_collider_corners(Handle, collider, piece, corners, room, out count));
    }
}
