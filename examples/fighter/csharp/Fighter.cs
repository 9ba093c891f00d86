// The platform fighter of game.cpp, in C#. It gives the same hashes, so each plays the other's replays and matches.
using Fixstep;
using Fixstep.Standard;

/// <summary>On both fighters of a blow, which hang in the air for a moment before the victim flies.</summary>
struct HitStop
{
    public Ticks Left;
    public Vec3 Launch;  // The velocity to go on with.
}

sealed class Fighter
{
    public readonly Game Game = new Game("fighter", "1.0");

    static readonly Fixed Outwards = Fixed.Parse("0.8"), Upwards = Fixed.Parse("0.6");

    readonly Tables standard;
    readonly Table<HitStop> hitStops;
    readonly Entity[] found = new Entity[64];

    public Fighter()
    {
        Game.Declare<HitStop>(Role.Component, "hit_stop");
        hitStops = Game.Table<HitStop>(Role.Component, "hit_stop");
        standard = Game.Tables;
        Game.AddSystemBefore("controls", "thaw", Thaw);
        Game.AddSystem(Phase.Input, "face_the_stick", FaceTheStick);
        Game.AddSystem(Phase.Damage, "knock_back", KnockBack);
    }

    /// <summary>The stick is as on the screen: right is along +X. A fighter turns round at once.</summary>
    void FaceTheStick(World world)
    {
        for (int i = 0, count = world.Entities(standard.Character, found); i < count; ++i)
        {
            if (!world.IsEnabled(standard.Controls, found[i])) continue;
            Controls controls = world.Read(standard.Controls, found[i]);
            Fixed stick = controls.Right.Value;
            Fixed facing = (world.Read(standard.Transform, found[i]).Rotation * new Vec3(1, 0, 0)).X;
            controls.Turn = stick * facing < 0 ? 180 * (int)world.TicksIn(1).Count : 0;
            controls.Forward = Fixed.Abs(stick);
            controls.Right = 0;
            world.Write(standard.Controls, found[i], controls);
        }
    }

    void Freeze(World world, Entity fighter, Ticks ticks, Vec3 launch)
    {
        world.Write(hitStops, fighter, new HitStop { Left = ticks, Launch = launch });
        world.Enable(standard.Character, fighter, false);
        world.Enable(standard.Controls, fighter, false);
    }

    void KnockBack(World world)
    {
        for (int i = 0; i < world.Count(standard.Damaged); ++i)
        {
            Damaged blow = world.Read(standard.Damaged, i);
            if (blow.WeaponPrefab.IsNone || world.Has(standard.Dead, blow.Entity)) continue;
            Health health = world.Read(standard.Health, blow.Entity);
            Fixed speed = 4 + (Fixed)(health.Max - health.Current) / 6;
            bool isToTheRight = world.Read(standard.Transform, blow.Entity).Position.X >
                                world.Read(standard.Transform, blow.Source).Position.X;
            var ticks = new Ticks { Count = 2 + blow.Amount / 3 };
            Freeze(world, blow.Entity, ticks, new Vec3(isToTheRight ? Outwards : -Outwards, 0, Upwards) * speed);
            if (!world.Has(hitStops, blow.Source))
                Freeze(world, blow.Source, ticks, world.Read(standard.Velocity, blow.Source).Linear);
        }
    }

    void Thaw(World world)
    {
        for (int i = 0, count = world.Entities(hitStops, found); i < count; ++i)
        {
            HitStop stop = world.Read(hitStops, found[i]);
            bool isFrozen = stop.Left.Count-- > 0;
            world.Write(hitStops, found[i], stop);
            if (isFrozen || world.Has(standard.Dead, found[i])) continue;
            world.Write(standard.Velocity, found[i], new Velocity { Linear = stop.Launch });
            world.Enable(standard.Character, found[i], true);
            world.Enable(standard.Controls, found[i], true);
            world.Remove(hitStops, found[i]);
        }
    }
}
