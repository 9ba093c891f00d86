namespace Fixstep.Standard
{
    // What the generated structs have besides their fields.

    public partial struct Target
    {
        /// <summary>A fixed point, which may be the origin.</summary>
        public static Target At(Vec3 point) => new Target { Point = point, Given = true };

        /// <summary>An entity, or one of its sockets.</summary>
        public static Target On(Entity entity, LabelId? socket = null) =>
            new Target { Entity = entity, Socket = socket ?? LabelId.None, Given = !entity.IsNone };
    }

    public partial struct Responses
    {
        /// <summary>The same response to every channel.</summary>
        public static Responses All(Response response) => new Responses
        {
            Noticed = response == Response.Ignore ? 0 : uint.MaxValue,
            Blocked = response == Response.Block ? uint.MaxValue : 0
        };

        /// <summary>A copy with another response to one channel.</summary>
        public Responses With(ChannelId channel, Response response)
        {
            uint bit = 1U << channel.Index;
            Responses all = All(response);
            return new Responses
            {
                Noticed = (Noticed & ~bit) | (all.Noticed & bit), Blocked = (Blocked & ~bit) | (all.Blocked & bit)
            };
        }
    }

    /// <summary>What happens when two things meet.</summary>
    public enum Response : byte
    {
        /// <summary>Nothing.</summary>
        Ignore,
        /// <summary>They pass through each other, with events.</summary>
        Overlap,
        /// <summary>They collide.</summary>
        Block
    }
}
