using System;

namespace Fixstep
{
    /// <summary>What a query passes through. The default is stopped by all but triggers.</summary>
    public struct Filter
    {
        /// <summary>Usually the one who asks.</summary>
        public Entity Ignore;
        /// <summary>A sum of Rules.ChannelBit.</summary>
        public uint IgnoredChannels;
        uint seesTriggers;

        /// <summary>Whether triggers are found too.</summary>
        public bool SeesTriggers
        {
            get { return seesTriggers != 0; }
            set { seesTriggers = value ? 1U : 0U; }
        }
    }

    /// <summary>What is swept or overlapped.</summary>
    public struct QueryShape
    {
#pragma warning disable 169, 414
        Fixed radius, height;
        Vec3 size;
        int kind, reserved;
#pragma warning restore 169, 414

        /// <summary>About its centre.</summary>
        public static QueryShape Sphere(Fixed radius) => new QueryShape { kind = 0, radius = radius };
        /// <summary>The height is overall, along its own Z.</summary>
        public static QueryShape Capsule(Fixed radius, Fixed height) =>
            new QueryShape { kind = 1, radius = radius, height = height };
        /// <summary>The size is from face to face.</summary>
        public static QueryShape Box(Vec3 size) => new QueryShape { kind = 2, size = size };
    }

    /// <summary>The first thing in a query's way.</summary>
    public struct Hit
    {
        /// <summary>What was hit.</summary>
        public Entity Entity;
        /// <summary>Of the motion.</summary>
        public Fixed Fraction;
        /// <summary>Where they touch.</summary>
        public Vec3 Point;
        /// <summary>Out of what was hit.</summary>
        public Vec3 Normal;
        /// <summary>If the query starts inside.</summary>
        public Fixed Depth;
    }

    public sealed partial class World
    {
        /// <summary>Whether a ray hits anything before the end of its motion.</summary>
        public bool Raycast(Vec3 origin, Vec3 motion, out Hit hit, Filter filter = default(Filter))
        {
            hit = default(Hit);
            return Call.Try(Native.fxs_world_raycast(Handle, ref origin, ref motion, ref filter, out hit));
        }

        /// <summary>Whether a moving shape hits anything before the end of its motion.</summary>
        public bool Sweep(QueryShape shape, Placement from, Vec3 motion, out Hit hit, Filter filter = default(Filter))
        {
            hit = default(Hit);
            return Call.Try(Native.fxs_world_sweep(Handle, ref shape, ref from, ref motion, ref filter, out hit));
        }

        /// <summary>
        /// Writes as many as fit of the entities that the shape overlaps, and says how many there are.
        /// </summary>
        public int Overlap(QueryShape shape, Placement at, Entity[] entities, Filter filter = default(Filter))
        {
            using (var array = new Pinned(entities))
            {
                Call.Try(Native.fxs_world_overlap(Handle, ref shape, ref at, ref filter, array.Address,
                                                  Bytes.Count(entities), out UIntPtr count));
                return (int)count;
            }
        }
    }
}
