// Made by scripts/generate-bindings. Do not edit.
#pragma warning disable 649, 1591
using System;

namespace Fixstep.Standard
{
    /// <summary>The component "ammo". A part of a weapon. Change it through the two functions below, which report the
    /// change.</summary>
    public partial struct Ammo : IStandardRow
    {
        /// <summary>How many it holds.</summary>
        public int Magazine;
        public int Reserve;
        /// <summary>-1 starts it full.</summary>
        public int Loaded
        {
            get => loaded ?? -1;
            set => loaded = value;
        }
        int? loaded;
        /// <summary>Ticks left.</summary>
        public int Reloading { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Ammo>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Magazine);
            Wire.Put(at + 4, Reserve);
            Wire.Put(at + 8, Loaded);
            Wire.Put(at + 12, Reloading);
        }
        internal static Ammo Get(IntPtr at) => new Ammo
        {
            Magazine = Wire.GetInt(at + 0),
            Reserve = Wire.GetInt(at + 4),
            Loaded = Wire.GetInt(at + 8),
            Reloading = Wire.GetInt(at + 12),
        };
    }

    /// <summary>The component "ammo.tuning".</summary>
    public partial struct AmmoTuning : IStandardRow
    {
        /// <summary>Seconds.</summary>
        public Fixed Reload;
        /// <summary>Of a shot, however many pellets it has.</summary>
        public int Cost
        {
            get => cost ?? 1;
            set => cost = value;
        }
        int? cost;
        public int MaxReserve
        {
            get => maxReserve ?? 1000000000;
            set => maxReserve = value;
        }
        int? maxReserve;
        /// <summary>Reloads without the button once it can't fire.</summary>
        public bool AutoReload;

        object IStandardRow.Codec =>
            new Codec<AmmoTuning>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Reload);
            Wire.Put(at + 8, Cost);
            Wire.Put(at + 12, MaxReserve);
            Wire.Put(at + 16, AutoReload);
        }
        internal static AmmoTuning Get(IntPtr at) => new AmmoTuning
        {
            Reload = Wire.GetFixed(at + 0),
            Cost = Wire.GetInt(at + 8),
            MaxReserve = Wire.GetInt(at + 12),
            AutoReload = Wire.GetBool(at + 16),
        };
    }

    /// <summary>The event "ammo_changed".</summary>
    public partial struct AmmoChanged : IStandardRow
    {
        public Entity Entity;
        public Entity Weapon;
        public int Loaded;
        public int Reserve;
        public int Magazine;

        object IStandardRow.Codec =>
            new Codec<AmmoChanged>(28, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Weapon);
            Wire.Put(at + 16, Loaded);
            Wire.Put(at + 20, Reserve);
            Wire.Put(at + 24, Magazine);
        }
        internal static AmmoChanged Get(IntPtr at) => new AmmoChanged
        {
            Entity = Wire.GetEntity(at + 0),
            Weapon = Wire.GetEntity(at + 8),
            Loaded = Wire.GetInt(at + 16),
            Reserve = Wire.GetInt(at + 20),
            Magazine = Wire.GetInt(at + 24),
        };
    }

    /// <summary>The component "armour". Absorbs the share `absorption` of all damage, and loses a point for each point
    /// absorbed, until it runs out.</summary>
    public partial struct Armour : IStandardRow
    {
        public int Max
        {
            get => max ?? 100;
            set => max = value;
        }
        int? max;
        public int Current;
        public Fixed Absorption
        {
            get => absorption ?? Fixed.FromRaw(2834678415);
            set => absorption = value;
        }
        Fixed? absorption;

        object IStandardRow.Codec =>
            new Codec<Armour>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Max);
            Wire.Put(at + 4, Current);
            Wire.Put(at + 8, Absorption);
        }
        internal static Armour Get(IntPtr at) => new Armour
        {
            Max = Wire.GetInt(at + 0),
            Current = Wire.GetInt(at + 4),
            Absorption = Wire.GetFixed(at + 8),
        };
    }

    /// <summary>The event "arrived". Emitted once when a mover lands on its target, or a character comes to the end of
    /// its route.</summary>
    public partial struct Arrived : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<Arrived>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static Arrived Get(IntPtr at) => new Arrived
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>While it lasts, the attribute reads as (value + the sum of `add`) * the product of `multiply`, within
    /// its range.</summary>
    public partial struct AttributeModifier : IStandardRow
    {
        public LabelId Attribute
        {
            get => attribute ?? new LabelId(-1);
            set => attribute = value;
        }
        LabelId? attribute;
        /// <summary>A modifier with a name replaces one of that name on the same attribute. Others stack.</summary>
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public Ticks Duration;
        public Fixed Add;
        public Fixed Multiply
        {
            get => multiply ?? 1;
            set => multiply = value;
        }
        Fixed? multiply;
        /// <summary>Adds to the attribute's own rate. The resulting change of value outlasts the modifier.</summary>
        public Fixed Rate;

        object IStandardRow.Codec =>
            new Codec<AttributeModifier>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Attribute);
            Wire.Put(at + 4, Name);
            Wire.Put(at + 8, Duration);
            Wire.Put(at + 16, Add);
            Wire.Put(at + 24, Multiply);
            Wire.Put(at + 32, Rate);
        }
        internal static AttributeModifier Get(IntPtr at) => new AttributeModifier
        {
            Attribute = new LabelId(Wire.GetInt(at + 0)),
            Name = new LabelId(Wire.GetInt(at + 4)),
            Duration = Wire.GetTicks(at + 8),
            Add = Wire.GetFixed(at + 16),
            Multiply = Wire.GetFixed(at + 24),
            Rate = Wire.GetFixed(at + 32),
        };
    }

    /// <summary>The component "attribute_modifiers". Added automatically to an entity that has modifiers, and removed
    /// when the last one ends.</summary>
    public partial struct AttributeModifiers : IStandardRow
    {
        public Standard.AttributeModifier[] All { get; private set; }

        object IStandardRow.Codec =>
            new Codec<AttributeModifiers>(648, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, All, 8, 40, 16, (p, v) => v.Put(p));
        }
        internal static AttributeModifiers Get(IntPtr at) => new AttributeModifiers
        {
            All = Wire.GetList(at + 0, 8, 40, p => Standard.AttributeModifier.Get(p)),
        };
    }

    /// <summary>A number such as stamina, mana or strength.</summary>
    public partial struct NamedAttribute : IStandardRow
    {
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public Fixed Value;
        public Fixed Min;
        public Fixed Max
        {
            get => max ?? 100;
            set => max = value;
        }
        Fixed? max;
        /// <summary>The change of `value` per second.</summary>
        public Fixed Rate;

        object IStandardRow.Codec =>
            new Codec<NamedAttribute>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Name);
            Wire.Put(at + 8, Value);
            Wire.Put(at + 16, Min);
            Wire.Put(at + 24, Max);
            Wire.Put(at + 32, Rate);
        }
        internal static NamedAttribute Get(IntPtr at) => new NamedAttribute
        {
            Name = new LabelId(Wire.GetInt(at + 0)),
            Value = Wire.GetFixed(at + 8),
            Min = Wire.GetFixed(at + 16),
            Max = Wire.GetFixed(at + 24),
            Rate = Wire.GetFixed(at + 32),
        };
    }

    /// <summary>The component "attributes".</summary>
    public partial struct Attributes : IStandardRow
    {
        public Standard.NamedAttribute[] All;

        object IStandardRow.Codec =>
            new Codec<Attributes>(328, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, All, 8, 40, 8, (p, v) => v.Put(p));
        }
        internal static Attributes Get(IntPtr at) => new Attributes
        {
            All = Wire.GetList(at + 0, 8, 40, p => Standard.NamedAttribute.Get(p)),
        };
    }

    /// <summary>The event "blocked". Something has come into a mover's way. It is not emitted again until the mover has
    /// moved freely.</summary>
    public partial struct Blocked : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Blocked>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Blocked Get(IntPtr at) => new Blocked
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The component "boat". `forward` is the throttle and `right` the rudder.</summary>
    public partial struct Boat : IStandardRow
    {
        /// <summary>The water that its propeller was in during the last tick.</summary>
        public Entity Water { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Boat>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Water);
        }
        internal static Boat Get(IntPtr at) => new Boat
        {
            Water = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "boat.tuning".</summary>
    public partial struct BoatTuning : IStandardRow
    {
        /// <summary>In the body's frame, with the rudder. At zero, it is at the bottom of the stern.</summary>
        public Vec3 Propeller;
        /// <summary>Its thrust over its mass.</summary>
        public Fixed Acceleration
        {
            get => acceleration ?? 6;
            set => acceleration = value;
        }
        Fixed? acceleration;
        /// <summary>The share of that thrust that it has in reverse.</summary>
        public Fixed Reverse
        {
            get => reverse ?? Fixed.FromRaw(2147483648);
            set => reverse = value;
        }
        Fixed? reverse;
        /// <summary>The rate, per second, at which it loses its speed sideways.</summary>
        public Fixed Keel
        {
            get => keel ?? 4;
            set => keel = value;
        }
        Fixed? keel;
        public Fixed TurningRadius
        {
            get => turningRadius ?? 8;
            set => turningRadius = value;
        }
        Fixed? turningRadius;

        object IStandardRow.Codec =>
            new Codec<BoatTuning>(56, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Propeller);
            Wire.Put(at + 24, Acceleration);
            Wire.Put(at + 32, Reverse);
            Wire.Put(at + 40, Keel);
            Wire.Put(at + 48, TurningRadius);
        }
        internal static BoatTuning Get(IntPtr at) => new BoatTuning
        {
            Propeller = Wire.GetVec3(at + 0),
            Acceleration = Wire.GetFixed(at + 24),
            Reverse = Wire.GetFixed(at + 32),
            Keel = Wire.GetFixed(at + 40),
            TurningRadius = Wire.GetFixed(at + 48),
        };
    }

    /// <summary>The component "body". A rigid body. Make one in the scene or from a prefab, with a collider; loading
    /// adds its BodyTuning, Velocity and Spin. The Velocity is that of its centre of mass. Writing its Velocity or
    /// Spin, or moving it, wakes it.</summary>
    public partial struct Body : IStandardRow
    {
        /// <summary>It keeps its Velocity and Spin, and pushes other bodies without feeling them.</summary>
        public bool Kinematic;
        /// <summary>A game may set it, to freeze a body that has no velocity, or clear it, to wake its
        /// island.</summary>
        public bool Asleep;

        object IStandardRow.Codec =>
            new Codec<Body>(2, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Kinematic);
            Wire.Put(at + 1, Asleep);
        }
        internal static Body Get(IntPtr at) => new Body
        {
            Kinematic = Wire.GetBool(at + 0),
            Asleep = Wire.GetBool(at + 1),
        };
    }

    /// <summary>A way in which a body or a character can move: along one of the world's axes, or round one. freedom.hpp
    /// exports it.</summary>
    public enum Freedom : byte { X, Y, Z, SpinX, SpinY, SpinZ }

    /// <summary>The component "body.tuning".</summary>
    public partial struct BodyTuning : IStandardRow
    {
        /// <summary>Kilograms, spread evenly through the collider.</summary>
        public Fixed Mass;
        /// <summary>Its speed falls as exp(-linear_damping * seconds).</summary>
        public Fixed LinearDamping;
        /// <summary>The same for its spin.</summary>
        public Fixed AngularDamping
        {
            get => angularDamping ?? Fixed.FromRaw(214748365);
            set => angularDamping = value;
        }
        Fixed? angularDamping;
        /// <summary>The force that resists rolling, divided by the normal force.</summary>
        public Fixed RollingResistance;
        /// <summary>Moves its centre of mass by this much, in its own frame.</summary>
        public Vec3 Ballast;
        public bool IgnoreBlasts;
        public bool Sleeps
        {
            get => sleeps ?? true;
            set => sleeps = value;
        }
        bool? sleeps;
        /// <summary>The freedoms that it lacks. A lock along an axis holds its centre of mass.</summary>
        public Standard.Freedom[] Lock;

        object IStandardRow.Codec =>
            new Codec<BodyTuning>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Mass);
            Wire.Put(at + 8, LinearDamping);
            Wire.Put(at + 16, AngularDamping);
            Wire.Put(at + 24, RollingResistance);
            Wire.Put(at + 32, Ballast);
            Wire.Put(at + 56, IgnoreBlasts);
            Wire.Put(at + 57, Sleeps);
            Wire.PutList(at + 60, Lock, 4, 1, 8, (p, v) => Wire.Put(p, (byte)v));
        }
        internal static BodyTuning Get(IntPtr at) => new BodyTuning
        {
            Mass = Wire.GetFixed(at + 0),
            LinearDamping = Wire.GetFixed(at + 8),
            AngularDamping = Wire.GetFixed(at + 16),
            RollingResistance = Wire.GetFixed(at + 24),
            Ballast = Wire.GetVec3(at + 32),
            IgnoreBlasts = Wire.GetBool(at + 56),
            Sleeps = Wire.GetBool(at + 57),
            Lock = Wire.GetList(at + 60, 4, 1, p => (Standard.Freedom)Wire.GetByte(p)),
        };
    }

    public enum BotTask : byte { None, Roam, Collect, Chase, Fight, Errand }

    /// <summary>The component "bot". An AI that plays its character, through its Orders and its Controls. It brings
    /// Orders and Senses.</summary>
    public partial struct Bot : IStandardRow
    {
        /// <summary>A goal set by the game. The bot goes there instead of roaming, collecting and chasing, and shoots
        /// on its way.</summary>
        public Entity Errand;
        /// <summary>The enemy or the pickup.</summary>
        public Entity Target { get; private set; }
        /// <summary>The last pickup that it could not get.</summary>
        public Entity Shunned { get; private set; }
        public Vec3 AimError { get; private set; }
        /// <summary>Ticks until it thinks again about its task.</summary>
        public int Patience { get; private set; }
        /// <summary>Ticks until it may fire.</summary>
        public int Startled { get; private set; }
        public Standard.BotTask Task { get; private set; }
        /// <summary>Ticks for which it ignores enemies that are out of range, having found no way to one.</summary>
        public int Aloof { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Bot>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Errand);
            Wire.Put(at + 8, Target);
            Wire.Put(at + 16, Shunned);
            Wire.Put(at + 24, AimError);
            Wire.Put(at + 48, Patience);
            Wire.Put(at + 52, Startled);
            Wire.Put(at + 56, (byte)Task);
            Wire.Put(at + 60, Aloof);
        }
        internal static Bot Get(IntPtr at) => new Bot
        {
            Errand = Wire.GetEntity(at + 0),
            Target = Wire.GetEntity(at + 8),
            Shunned = Wire.GetEntity(at + 16),
            AimError = Wire.GetVec3(at + 24),
            Patience = Wire.GetInt(at + 48),
            Startled = Wire.GetInt(at + 52),
            Task = (Standard.BotTask)Wire.GetByte(at + 56),
            Aloof = Wire.GetInt(at + 60),
        };
    }

    /// <summary>The component "bot.tuning".</summary>
    public partial struct BotTuning : IStandardRow
    {
        /// <summary>Seconds from seeing an enemy to firing.</summary>
        public Fixed Reaction
        {
            get => reaction ?? Fixed.FromRaw(1288490189);
            set => reaction = value;
        }
        Fixed? reaction;
        /// <summary>Degrees by which its aim wanders.</summary>
        public Fixed Inaccuracy
        {
            get => inaccuracy ?? 2;
            set => inaccuracy = value;
        }
        Fixed? inaccuracy;
        public Fixed TurnRate
        {
            get => turnRate ?? 360;
            set => turnRate = value;
        }
        Fixed? turnRate;
        /// <summary>Seconds for which it goes after an enemy that it no longer sees or hears.</summary>
        public Fixed Memory
        {
            get => memory ?? 5;
            set => memory = value;
        }
        Fixed? memory;

        object IStandardRow.Codec =>
            new Codec<BotTuning>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Reaction);
            Wire.Put(at + 8, Inaccuracy);
            Wire.Put(at + 16, TurnRate);
            Wire.Put(at + 24, Memory);
        }
        internal static BotTuning Get(IntPtr at) => new BotTuning
        {
            Reaction = Wire.GetFixed(at + 0),
            Inaccuracy = Wire.GetFixed(at + 8),
            TurnRate = Wire.GetFixed(at + 16),
            Memory = Wire.GetFixed(at + 24),
        };
    }

    /// <summary>The event "bounce".</summary>
    public partial struct Bounced : IStandardRow
    {
        public Entity Entity;
        public Entity Other;
        public Vec3 Position;
        public Vec3 Normal;

        object IStandardRow.Codec =>
            new Codec<Bounced>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Normal);
        }
        internal static Bounced Get(IntPtr at) => new Bounced
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
            Normal = Wire.GetVec3(at + 40),
        };
    }

    public partial struct WheelContact : IStandardRow
    {
        /// <summary>None in the air.</summary>
        public Entity Ground;
        /// <summary>From 0, as it hangs, to the suspension's travel.</summary>
        public Fixed Compression;

        object IStandardRow.Codec =>
            new Codec<WheelContact>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Ground);
            Wire.Put(at + 8, Compression);
        }
        internal static WheelContact Get(IntPtr at) => new WheelContact
        {
            Ground = Wire.GetEntity(at + 0),
            Compression = Wire.GetFixed(at + 8),
        };
    }

    /// <summary>The component "car". `forward` is the throttle and the brake, `right` steers, and `jump` is the
    /// handbrake.</summary>
    public partial struct Car : IStandardRow
    {
        /// <summary>One for each wheel, from the last tick.</summary>
        public Standard.WheelContact[] Contacts { get; private set; }
        /// <summary>Degrees to the right.</summary>
        public Fixed Steering { get; private set; }
        /// <summary>For how long it has stood idle.</summary>
        public Ticks Still { get; private set; }
        /// <summary>How far it has crept meanwhile, which its brakes take back.</summary>
        public Vec3 Creep { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Car>(176, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Contacts, 8, 16, 8, (p, v) => v.Put(p));
            Wire.Put(at + 136, Steering);
            Wire.Put(at + 144, Still);
            Wire.Put(at + 152, Creep);
        }
        internal static Car Get(IntPtr at) => new Car
        {
            Contacts = Wire.GetList(at + 0, 8, 16, p => Standard.WheelContact.Get(p)),
            Steering = Wire.GetFixed(at + 136),
            Still = Wire.GetTicks(at + 144),
            Creep = Wire.GetVec3(at + 152),
        };
    }

    public partial struct Wheel : IStandardRow
    {
        /// <summary>Of its hub at the top of its travel, in the body's frame.</summary>
        public Vec3 Position;
        public Fixed Radius
        {
            get => radius ?? Fixed.FromRaw(1288490189);
            set => radius = value;
        }
        Fixed? radius;
        public bool Steers;
        public bool Driven
        {
            get => driven ?? true;
            set => driven = value;
        }
        bool? driven;

        object IStandardRow.Codec =>
            new Codec<Wheel>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Position);
            Wire.Put(at + 24, Radius);
            Wire.Put(at + 32, Steers);
            Wire.Put(at + 33, Driven);
        }
        internal static Wheel Get(IntPtr at) => new Wheel
        {
            Position = Wire.GetVec3(at + 0),
            Radius = Wire.GetFixed(at + 24),
            Steers = Wire.GetBool(at + 32),
            Driven = Wire.GetBool(at + 33),
        };
    }

    /// <summary>The component "car.tuning".</summary>
    public partial struct CarTuning : IStandardRow
    {
        /// <summary>With none, four at the collider's lower corners.</summary>
        public Standard.Wheel[] Wheels;
        /// <summary>Of the suspension.</summary>
        public Fixed Travel
        {
            get => travel ?? Fixed.FromRaw(1073741824);
            set => travel = value;
        }
        Fixed? travel;
        /// <summary>Hertz, at which the body bounces on the suspension.</summary>
        public Fixed Frequency
        {
            get => frequency ?? Fixed.FromRaw(6442450944);
            set => frequency = value;
        }
        Fixed? frequency;
        /// <summary>The ratio: 1 is critical.</summary>
        public Fixed Damping
        {
            get => damping ?? Fixed.FromRaw(2576980378);
            set => damping = value;
        }
        Fixed? damping;
        /// <summary>Of the tyres. It is combined with the ground's by the geometric mean.</summary>
        public Fixed Friction
        {
            get => friction ?? Fixed.FromRaw(6442450944);
            set => friction = value;
        }
        Fixed? friction;
        /// <summary>The share of the tyres' tipping torque that the body feels.</summary>
        public Fixed Lean
        {
            get => lean ?? Fixed.FromRaw(1288490189);
            set => lean = value;
        }
        Fixed? lean;
        public Fixed Acceleration
        {
            get => acceleration ?? 5;
            set => acceleration = value;
        }
        Fixed? acceleration;
        public Fixed TopSpeed
        {
            get => topSpeed ?? 30;
            set => topSpeed = value;
        }
        Fixed? topSpeed;
        public Fixed ReverseSpeed
        {
            get => reverseSpeed ?? 8;
            set => reverseSpeed = value;
        }
        Fixed? reverseSpeed;
        /// <summary>As far as the tyres grip.</summary>
        public Fixed Braking
        {
            get => braking ?? 12;
            set => braking = value;
        }
        Fixed? braking;
        /// <summary>Its braking without throttle.</summary>
        public Fixed Coasting
        {
            get => coasting ?? 1;
            set => coasting = value;
        }
        Fixed? coasting;
        /// <summary>At full lock, at rest.</summary>
        public Fixed SteeringAngle
        {
            get => steeringAngle ?? 35;
            set => steeringAngle = value;
        }
        Fixed? steeringAngle;
        /// <summary>The speed at which full lock is half of that.</summary>
        public Fixed SteeringSpeed
        {
            get => steeringSpeed ?? 8;
            set => steeringSpeed = value;
        }
        Fixed? steeringSpeed;
        public Fixed SteeringRate
        {
            get => steeringRate ?? 180;
            set => steeringRate = value;
        }
        Fixed? steeringRate;

        object IStandardRow.Codec =>
            new Codec<CarTuning>(432, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Wheels, 8, 40, 8, (p, v) => v.Put(p));
            Wire.Put(at + 328, Travel);
            Wire.Put(at + 336, Frequency);
            Wire.Put(at + 344, Damping);
            Wire.Put(at + 352, Friction);
            Wire.Put(at + 360, Lean);
            Wire.Put(at + 368, Acceleration);
            Wire.Put(at + 376, TopSpeed);
            Wire.Put(at + 384, ReverseSpeed);
            Wire.Put(at + 392, Braking);
            Wire.Put(at + 400, Coasting);
            Wire.Put(at + 408, SteeringAngle);
            Wire.Put(at + 416, SteeringSpeed);
            Wire.Put(at + 424, SteeringRate);
        }
        internal static CarTuning Get(IntPtr at) => new CarTuning
        {
            Wheels = Wire.GetList(at + 0, 8, 40, p => Standard.Wheel.Get(p)),
            Travel = Wire.GetFixed(at + 328),
            Frequency = Wire.GetFixed(at + 336),
            Damping = Wire.GetFixed(at + 344),
            Friction = Wire.GetFixed(at + 352),
            Lean = Wire.GetFixed(at + 360),
            Acceleration = Wire.GetFixed(at + 368),
            TopSpeed = Wire.GetFixed(at + 376),
            ReverseSpeed = Wire.GetFixed(at + 384),
            Braking = Wire.GetFixed(at + 392),
            Coasting = Wire.GetFixed(at + 400),
            SteeringAngle = Wire.GetFixed(at + 408),
            SteeringSpeed = Wire.GetFixed(at + 416),
            SteeringRate = Wire.GetFixed(at + 424),
        };
    }

    /// <summary>A game sets `flying` or `custom`, and sets `falling` to end them. A character switches between the rest
    /// by itself.</summary>
    public enum MovementMode : byte { Falling, Walking, Swimming, Flying, Custom, Climbing }

    /// <summary>What a character remembers for its next jump.</summary>
    public partial struct JumpState : IStandardRow
    {
        /// <summary>Ticks for which it can still jump as from the ground.</summary>
        public ushort Coyote;
        /// <summary>Ticks for which a press of `jump` still waits.</summary>
        public ushort Buffered;
        public byte AirJumpsUsed;
        /// <summary>It is in the air by a jump.</summary>
        public bool HasLeapt;
        /// <summary>Letting go of the button would cut that jump short.</summary>
        public bool MayCut;
        /// <summary>With `may_cut`: its upward speed after its last move. Any more comes from a launch.</summary>
        public Fixed Rising;

        object IStandardRow.Codec =>
            new Codec<JumpState>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Coyote);
            Wire.Put(at + 2, Buffered);
            Wire.Put(at + 4, AirJumpsUsed);
            Wire.Put(at + 5, HasLeapt);
            Wire.Put(at + 6, MayCut);
            Wire.Put(at + 8, Rising);
        }
        internal static JumpState Get(IntPtr at) => new JumpState
        {
            Coyote = Wire.GetUshort(at + 0),
            Buffered = Wire.GetUshort(at + 2),
            AirJumpsUsed = Wire.GetByte(at + 4),
            HasLeapt = Wire.GetBool(at + 5),
            MayCut = Wire.GetBool(at + 6),
            Rising = Wire.GetFixed(at + 8),
        };
    }

    /// <summary>The component "character". A capsule that walks. Its Transform is the capsule's centre, facing +X, with
    /// its up along +Z. It brings a CharacterTuning, a Collider, Controls and a Velocity, and needs them all to move.
    /// To launch it, write its Velocity.</summary>
    public partial struct Character : IStandardRow
    {
        /// <summary>The slot whose input it obeys; -1 for none.</summary>
        public int Player
        {
            get => player ?? -1;
            set => player = value;
        }
        int? player;
        public Standard.MovementMode Mode;
        public bool Crouched { get; private set; }
        public bool JumpHeld { get; private set; }
        /// <summary>Degrees that it has turned to the right, from -180 to 180.</summary>
        public Fixed Yaw { get; private set; }
        /// <summary>Of its view: degrees above level.</summary>
        public Fixed Pitch { get; private set; }
        /// <summary>What it stands on.</summary>
        public Entity Ground { get; private set; }
        public Vec3 GroundNormal { get; private set; }
        /// <summary>Of the ground contact above its feet: more than 0 on a slope or an edge.</summary>
        public Fixed GroundHeight { get; private set; }
        /// <summary>Its position when `ground` was found. If it is moved, it looks for ground again.</summary>
        public Vec3 StoodAt { get; private set; }
        public Standard.JumpState Jump { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Character>(104, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Player);
            Wire.Put(at + 4, (byte)Mode);
            Wire.Put(at + 5, Crouched);
            Wire.Put(at + 6, JumpHeld);
            Wire.Put(at + 8, Yaw);
            Wire.Put(at + 16, Pitch);
            Wire.Put(at + 24, Ground);
            Wire.Put(at + 32, GroundNormal);
            Wire.Put(at + 56, GroundHeight);
            Wire.Put(at + 64, StoodAt);
            Jump.Put(at + 88);
        }
        internal static Character Get(IntPtr at) => new Character
        {
            Player = Wire.GetInt(at + 0),
            Mode = (Standard.MovementMode)Wire.GetByte(at + 4),
            Crouched = Wire.GetBool(at + 5),
            JumpHeld = Wire.GetBool(at + 6),
            Yaw = Wire.GetFixed(at + 8),
            Pitch = Wire.GetFixed(at + 16),
            Ground = Wire.GetEntity(at + 24),
            GroundNormal = Wire.GetVec3(at + 32),
            GroundHeight = Wire.GetFixed(at + 56),
            StoodAt = Wire.GetVec3(at + 64),
            Jump = Standard.JumpState.Get(at + 88),
        };
    }

    /// <summary>A Response for each channel. By default all are `block`.</summary>
    public partial struct Responses : IStandardRow
    {
        /// <summary>A bit for each channel that is not ignored.</summary>
        public uint Noticed
        {
            get => noticed ?? 4294967295;
            set => noticed = value;
        }
        uint? noticed;
        /// <summary>A bit for each channel that is blocked.</summary>
        public uint Blocked
        {
            get => blocked ?? 4294967295;
            set => blocked = value;
        }
        uint? blocked;

        object IStandardRow.Codec =>
            new Codec<Responses>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Noticed);
            Wire.Put(at + 4, Blocked);
        }
        internal static Responses Get(IntPtr at) => new Responses
        {
            Noticed = Wire.GetUint(at + 0),
            Blocked = Wire.GetUint(at + 4),
        };
    }

    public enum Aim : byte { Rate, Absolute }

    /// <summary>The component "character.tuning". A character's size and how it moves. Metres, seconds and
    /// degrees.</summary>
    public partial struct CharacterTuning : IStandardRow
    {
        /// <summary>Across the ground as seen from above, whatever its slope.</summary>
        public Fixed WalkSpeed
        {
            get => walkSpeed ?? 6;
            set => walkSpeed = value;
        }
        Fixed? walkSpeed;
        public Fixed JumpSpeed
        {
            get => jumpSpeed ?? Fixed.FromRaw(18038862643);
            set => jumpSpeed = value;
        }
        Fixed? jumpSpeed;
        public Fixed Acceleration
        {
            get => acceleration ?? Fixed.FromRaw(87960930222);
            set => acceleration = value;
        }
        Fixed? acceleration;
        public Fixed Braking
        {
            get => braking ?? Fixed.FromRaw(87960930222);
            set => braking = value;
        }
        Fixed? braking;
        /// <summary>The part of `acceleration` that it has in the air.</summary>
        public Fixed AirControl
        {
            get => airControl ?? Fixed.FromRaw(214748365);
            set => airControl = value;
        }
        Fixed? airControl;
        public Fixed StepHeight
        {
            get => stepHeight ?? Fixed.FromRaw(1932735283);
            set => stepHeight = value;
        }
        Fixed? stepHeight;
        public Fixed MaxSlope
        {
            get => maxSlope ?? 45;
            set => maxSlope = value;
        }
        Fixed? maxSlope;
        public Fixed CrouchSpeed
        {
            get => crouchSpeed ?? 3;
            set => crouchSpeed = value;
        }
        Fixed? crouchSpeed;
        public Fixed FlySpeed
        {
            get => flySpeed ?? 6;
            set => flySpeed = value;
        }
        Fixed? flySpeed;
        public Fixed SwimSpeed
        {
            get => swimSpeed ?? 3;
            set => swimSpeed = value;
        }
        Fixed? swimSpeed;
        public Fixed MinPitch
        {
            get => minPitch ?? -89;
            set => minPitch = value;
        }
        Fixed? minPitch;
        public Fixed MaxPitch
        {
            get => maxPitch ?? 89;
            set => maxPitch = value;
        }
        Fixed? maxPitch;
        /// <summary>Kept between twice the radius and the height.</summary>
        public Fixed CrouchHeight
        {
            get => crouchHeight ?? Fixed.FromRaw(5153960755);
            set => crouchHeight = value;
        }
        Fixed? crouchHeight;
        /// <summary>How fast it turns, about its centre, to stand against gravity.</summary>
        public Fixed UpRate
        {
            get => upRate ?? 360;
            set => upRate = value;
        }
        Fixed? upRate;
        public Fixed Radius
        {
            get => radius ?? Fixed.FromRaw(1460288881);
            set => radius = value;
        }
        Fixed? radius;
        public Fixed Height
        {
            get => height ?? Fixed.FromRaw(7559142441);
            set => height = value;
        }
        Fixed? height;
        /// <summary>Above the centre.</summary>
        public Fixed EyeHeight
        {
            get => eyeHeight ?? Fixed.FromRaw(2748779069);
            set => eyeHeight = value;
        }
        Fixed? eyeHeight;
        /// <summary>Kilograms, against bodies and impulses.</summary>
        public Fixed Mass
        {
            get => mass ?? 80;
            set => mass = value;
        }
        Fixed? mass;
        public Standard.Responses Responses;
        public ChannelId Channel
        {
            get => channel ?? new ChannelId(1);
            set => channel = value;
        }
        ChannelId? channel;
        public Standard.Aim Aim;
        /// <summary>For which it can still jump after walking off an edge.</summary>
        public Fixed CoyoteTime;
        /// <summary>For which a press of `jump` waits for it to land.</summary>
        public Fixed JumpBuffer;
        /// <summary>What is left of a jump's upward speed when the button is let go.</summary>
        public Fixed JumpCut
        {
            get => jumpCut ?? 1;
            set => jumpCut = value;
        }
        Fixed? jumpCut;
        /// <summary>From one landing to the next.</summary>
        public int AirJumps;
        /// <summary>The freedoms that it lacks.</summary>
        public Standard.Freedom[] Lock;

        object IStandardRow.Codec =>
            new Codec<CharacterTuning>(200, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, WalkSpeed);
            Wire.Put(at + 8, JumpSpeed);
            Wire.Put(at + 16, Acceleration);
            Wire.Put(at + 24, Braking);
            Wire.Put(at + 32, AirControl);
            Wire.Put(at + 40, StepHeight);
            Wire.Put(at + 48, MaxSlope);
            Wire.Put(at + 56, CrouchSpeed);
            Wire.Put(at + 64, FlySpeed);
            Wire.Put(at + 72, SwimSpeed);
            Wire.Put(at + 80, MinPitch);
            Wire.Put(at + 88, MaxPitch);
            Wire.Put(at + 96, CrouchHeight);
            Wire.Put(at + 104, UpRate);
            Wire.Put(at + 112, Radius);
            Wire.Put(at + 120, Height);
            Wire.Put(at + 128, EyeHeight);
            Wire.Put(at + 136, Mass);
            Responses.Put(at + 144);
            Wire.Put(at + 152, Channel);
            Wire.Put(at + 156, (byte)Aim);
            Wire.Put(at + 160, CoyoteTime);
            Wire.Put(at + 168, JumpBuffer);
            Wire.Put(at + 176, JumpCut);
            Wire.Put(at + 184, AirJumps);
            Wire.PutList(at + 188, Lock, 4, 1, 8, (p, v) => Wire.Put(p, (byte)v));
        }
        internal static CharacterTuning Get(IntPtr at) => new CharacterTuning
        {
            WalkSpeed = Wire.GetFixed(at + 0),
            JumpSpeed = Wire.GetFixed(at + 8),
            Acceleration = Wire.GetFixed(at + 16),
            Braking = Wire.GetFixed(at + 24),
            AirControl = Wire.GetFixed(at + 32),
            StepHeight = Wire.GetFixed(at + 40),
            MaxSlope = Wire.GetFixed(at + 48),
            CrouchSpeed = Wire.GetFixed(at + 56),
            FlySpeed = Wire.GetFixed(at + 64),
            SwimSpeed = Wire.GetFixed(at + 72),
            MinPitch = Wire.GetFixed(at + 80),
            MaxPitch = Wire.GetFixed(at + 88),
            CrouchHeight = Wire.GetFixed(at + 96),
            UpRate = Wire.GetFixed(at + 104),
            Radius = Wire.GetFixed(at + 112),
            Height = Wire.GetFixed(at + 120),
            EyeHeight = Wire.GetFixed(at + 128),
            Mass = Wire.GetFixed(at + 136),
            Responses = Standard.Responses.Get(at + 144),
            Channel = new ChannelId(Wire.GetInt(at + 152)),
            Aim = (Standard.Aim)Wire.GetByte(at + 156),
            CoyoteTime = Wire.GetFixed(at + 160),
            JumpBuffer = Wire.GetFixed(at + 168),
            JumpCut = Wire.GetFixed(at + 176),
            AirJumps = Wire.GetInt(at + 184),
            Lock = Wire.GetList(at + 188, 4, 1, p => (Standard.Freedom)Wire.GetByte(p)),
        };
    }

    public enum ShapeKind : byte { Sphere, Capsule, Box, Mesh, Cylinder, Hull, Compound, Heightfield }

    /// <summary>Which of a mesh's own axes points up. With `y`, its x, y, z become x, -z, y.</summary>
    public enum UpAxis : byte { Y, Z }

    /// <summary>Which of a mesh's own axes is its front, and is turned to its entity's +X. front_axis.hpp exports
    /// it.</summary>
    public enum FrontAxis : byte { X, MinusX, Y, MinusY, Z, MinusZ }

    /// <summary>The component "collider". An entity's shape, in the frame of its Transform. A mesh is only its
    /// triangles; every other shape is solid.</summary>
    public partial struct Collider : IStandardRow
    {
        public Standard.ShapeKind Shape;
        public Standard.UpAxis Up;
        /// <summary>Weakens every `block` to `overlap`.</summary>
        public bool Trigger;
        /// <summary>It blocks only what comes down on its +Z side.</summary>
        public bool OneWay;
        public Standard.FrontAxis Faces;
        public MeshId File
        {
            get => file ?? new MeshId(-1);
            set => file = value;
        }
        MeshId? file;
        public ChannelId Channel;
        public Standard.Responses Responses;
        /// <summary>Of a sphere, a capsule or a cylinder.</summary>
        public Fixed Radius;
        /// <summary>Of a capsule or a cylinder, overall, along its own Z.</summary>
        public Fixed Height;
        /// <summary>Of a box, from face to face; or of a heightfield.</summary>
        public Vec3 Size;
        public Fixed Friction
        {
            get => friction ?? Fixed.FromRaw(2576980378);
            set => friction = value;
        }
        Fixed? friction;
        public Fixed Bounciness;
        /// <summary>Copied from the entity's Scale at load.</summary>
        public Vec3 Scale
        {
            get => scale ?? new Vec3(1, 1, 1);
            private set => scale = value;
        }
        Vec3? scale;
        /// <summary>The digest of the entity's HullPoints or ColliderParts, at load.</summary>
        public ulong Outline { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Collider>(112, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, (byte)Shape);
            Wire.Put(at + 1, (byte)Up);
            Wire.Put(at + 2, Trigger);
            Wire.Put(at + 3, OneWay);
            Wire.Put(at + 4, (byte)Faces);
            Wire.Put(at + 8, File);
            Wire.Put(at + 12, Channel);
            Responses.Put(at + 16);
            Wire.Put(at + 24, Radius);
            Wire.Put(at + 32, Height);
            Wire.Put(at + 40, Size);
            Wire.Put(at + 64, Friction);
            Wire.Put(at + 72, Bounciness);
            Wire.Put(at + 80, Scale);
            Wire.Put(at + 104, Outline);
        }
        internal static Collider Get(IntPtr at) => new Collider
        {
            Shape = (Standard.ShapeKind)Wire.GetByte(at + 0),
            Up = (Standard.UpAxis)Wire.GetByte(at + 1),
            Trigger = Wire.GetBool(at + 2),
            OneWay = Wire.GetBool(at + 3),
            Faces = (Standard.FrontAxis)Wire.GetByte(at + 4),
            File = new MeshId(Wire.GetInt(at + 8)),
            Channel = new ChannelId(Wire.GetInt(at + 12)),
            Responses = Standard.Responses.Get(at + 16),
            Radius = Wire.GetFixed(at + 24),
            Height = Wire.GetFixed(at + 32),
            Size = Wire.GetVec3(at + 40),
            Friction = Wire.GetFixed(at + 64),
            Bounciness = Wire.GetFixed(at + 72),
            Scale = Wire.GetVec3(at + 80),
            Outline = Wire.GetUlong(at + 104),
        };
    }

    /// <summary>One convex shape of a compound. The keys of its shape are those of a Collider.</summary>
    public partial struct ColliderPart : IStandardRow
    {
        public Standard.ShapeKind Shape;
        public Standard.UpAxis Up;
        public Standard.FrontAxis Faces;
        public MeshId File
        {
            get => file ?? new MeshId(-1);
            set => file = value;
        }
        MeshId? file;
        public Fixed Radius;
        public Fixed Height;
        public Vec3 Size;
        public Vec3 Position;
        public Quat Rotation
        {
            get => rotation ?? new Quat(0, 0, 0, 1);
            set => rotation = value;
        }
        Quat? rotation;
        public Vec3[] Points;

        object IStandardRow.Codec =>
            new Codec<ColliderPart>(400, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, (byte)Shape);
            Wire.Put(at + 1, (byte)Up);
            Wire.Put(at + 2, (byte)Faces);
            Wire.Put(at + 4, File);
            Wire.Put(at + 8, Radius);
            Wire.Put(at + 16, Height);
            Wire.Put(at + 24, Size);
            Wire.Put(at + 48, Position);
            Wire.Put(at + 72, Rotation);
            Wire.PutList(at + 104, Points, 8, 24, 12, (p, v) => Wire.Put(p, v));
        }
        internal static ColliderPart Get(IntPtr at) => new ColliderPart
        {
            Shape = (Standard.ShapeKind)Wire.GetByte(at + 0),
            Up = (Standard.UpAxis)Wire.GetByte(at + 1),
            Faces = (Standard.FrontAxis)Wire.GetByte(at + 2),
            File = new MeshId(Wire.GetInt(at + 4)),
            Radius = Wire.GetFixed(at + 8),
            Height = Wire.GetFixed(at + 16),
            Size = Wire.GetVec3(at + 24),
            Position = Wire.GetVec3(at + 48),
            Rotation = Wire.GetQuat(at + 72),
            Points = Wire.GetList(at + 104, 8, 24, p => Wire.GetVec3(p)),
        };
    }

    /// <summary>The component "collider.parts". The parts of a Collider that is a compound.</summary>
    public partial struct ColliderParts : IStandardRow
    {
        public Standard.ColliderPart[] Parts;

        object IStandardRow.Codec =>
            new Codec<ColliderParts>(6408, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Parts, 8, 400, 16, (p, v) => v.Put(p));
        }
        internal static ColliderParts Get(IntPtr at) => new ColliderParts
        {
            Parts = Wire.GetList(at + 0, 8, 400, p => Standard.ColliderPart.Get(p)),
        };
    }

    /// <summary>The component "collider.points". The points of a Collider that is a hull without a file.</summary>
    public partial struct HullPoints : IStandardRow
    {
        public Vec3[] Points;

        object IStandardRow.Codec =>
            new Codec<HullPoints>(3080, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Points, 8, 24, 128, (p, v) => Wire.Put(p, v));
        }
        internal static HullPoints Get(IntPtr at) => new HullPoints
        {
            Points = Wire.GetList(at + 0, 8, 24, p => Wire.GetVec3(p)),
        };
    }

    /// <summary>The event "contact". A body has begun to touch `other`, or has struck it again while touching
    /// it.</summary>
    public partial struct Contacted : IStandardRow
    {
        /// <summary>Of two bodies, the one with the lower index.</summary>
        public Entity Entity;
        public Entity Other;
        public Vec3 Position;
        /// <summary>From `other` towards `entity`.</summary>
        public Vec3 Normal;
        /// <summary>Newton seconds along the normal, in this tick.</summary>
        public Fixed Impulse;
        /// <summary>The closing speed at `position`.</summary>
        public Fixed Speed;

        object IStandardRow.Codec =>
            new Codec<Contacted>(80, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Normal);
            Wire.Put(at + 64, Impulse);
            Wire.Put(at + 72, Speed);
        }
        internal static Contacted Get(IntPtr at) => new Contacted
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
            Normal = Wire.GetVec3(at + 40),
            Impulse = Wire.GetFixed(at + 64),
            Speed = Wire.GetFixed(at + 72),
        };
    }

    /// <summary>A choice among the parts of Controls. By default, all of them.</summary>
    public partial struct ControlParts : IStandardRow
    {
        /// <summary>`forward`, `right` and `up`.</summary>
        public bool Move
        {
            get => move ?? true;
            set => move = value;
        }
        bool? move;
        /// <summary>`turn`, `look`, `yaw` and `pitch`.</summary>
        public bool Aim
        {
            get => aim ?? true;
            set => aim = value;
        }
        bool? aim;
        public bool Jump
        {
            get => jump ?? true;
            set => jump = value;
        }
        bool? jump;
        public bool Crouch
        {
            get => crouch ?? true;
            set => crouch = value;
        }
        bool? crouch;
        public bool Fire
        {
            get => fire ?? true;
            set => fire = value;
        }
        bool? fire;
        public bool Reload
        {
            get => reload ?? true;
            set => reload = value;
        }
        bool? reload;
        public bool Use
        {
            get => use ?? true;
            set => use = value;
        }
        bool? use;
        public bool NextWeapon
        {
            get => nextWeapon ?? true;
            set => nextWeapon = value;
        }
        bool? nextWeapon;

        object IStandardRow.Codec =>
            new Codec<ControlParts>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Move);
            Wire.Put(at + 1, Aim);
            Wire.Put(at + 2, Jump);
            Wire.Put(at + 3, Crouch);
            Wire.Put(at + 4, Fire);
            Wire.Put(at + 5, Reload);
            Wire.Put(at + 6, Use);
            Wire.Put(at + 7, NextWeapon);
        }
        internal static ControlParts Get(IntPtr at) => new ControlParts
        {
            Move = Wire.GetBool(at + 0),
            Aim = Wire.GetBool(at + 1),
            Jump = Wire.GetBool(at + 2),
            Crouch = Wire.GetBool(at + 3),
            Fire = Wire.GetBool(at + 4),
            Reload = Wire.GetBool(at + 5),
            Use = Wire.GetBool(at + 6),
            NextWeapon = Wire.GetBool(at + 7),
        };
    }

    public partial struct ControlLayer : IStandardRow
    {
        /// <summary>Its Controls get all the input that the layers above have not consumed.</summary>
        public Entity Entity;
        /// <summary>The parts that it hides from the layers below.</summary>
        public Standard.ControlParts Consumes;

        object IStandardRow.Codec =>
            new Codec<ControlLayer>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Consumes.Put(at + 8);
        }
        internal static ControlLayer Get(IntPtr at) => new ControlLayer
        {
            Entity = Wire.GetEntity(at + 0),
            Consumes = Standard.ControlParts.Get(at + 8),
        };
    }

    /// <summary>The component "control_stack". On a character whose input also controls other entities, such as a
    /// vehicle. In each tick its Controls pass down through the layers, and the character keeps what they don't
    /// consume. Change it with the two functions below.</summary>
    public partial struct ControlStack : IStandardRow
    {
        /// <summary>The top is last.</summary>
        public Standard.ControlLayer[] Layers { get; private set; }

        object IStandardRow.Codec =>
            new Codec<ControlStack>(136, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Layers, 8, 16, 8, (p, v) => v.Put(p));
        }
        internal static ControlStack Get(IntPtr at) => new ControlStack
        {
            Layers = Wire.GetList(at + 0, 8, 16, p => Standard.ControlLayer.Get(p)),
        };
    }

    /// <summary>The component "controls". The input "controls". The standard input. It is also a component of each
    /// character: a player's input is copied there at the start of each tick, and for a character without a player, a
    /// game's own system writes it.</summary>
    public partial struct Controls : IStandardRow
    {
        /// <summary>With `right` and `up`, the movement vector, which is capped at length 1.</summary>
        public Axis Forward;
        public Axis Right;
        public Axis Up;
        /// <summary>Degrees a second to the right, with Aim::rate.</summary>
        public Axis Turn;
        /// <summary>Degrees a second upwards, with Aim::rate.</summary>
        public Axis Look;
        /// <summary>Degrees to the right of the way that the character first faced, with Aim::absolute.</summary>
        public Axis Yaw;
        /// <summary>Degrees above level, with Aim::absolute.</summary>
        public Axis Pitch;
        public bool Jump;
        public bool Crouch;
        public bool Fire;
        public bool Reload;
        public bool Use;
        public bool NextWeapon;

        object IStandardRow.Codec =>
            new Codec<Controls>(36, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Forward);
            Wire.Put(at + 4, Right);
            Wire.Put(at + 8, Up);
            Wire.Put(at + 12, Turn);
            Wire.Put(at + 16, Look);
            Wire.Put(at + 20, Yaw);
            Wire.Put(at + 24, Pitch);
            Wire.Put(at + 28, Jump);
            Wire.Put(at + 29, Crouch);
            Wire.Put(at + 30, Fire);
            Wire.Put(at + 31, Reload);
            Wire.Put(at + 32, Use);
            Wire.Put(at + 33, NextWeapon);
        }
        internal static Controls Get(IntPtr at) => new Controls
        {
            Forward = Wire.GetAxis(at + 0),
            Right = Wire.GetAxis(at + 4),
            Up = Wire.GetAxis(at + 8),
            Turn = Wire.GetAxis(at + 12),
            Look = Wire.GetAxis(at + 16),
            Yaw = Wire.GetAxis(at + 20),
            Pitch = Wire.GetAxis(at + 24),
            Jump = Wire.GetBool(at + 28),
            Crouch = Wire.GetBool(at + 29),
            Fire = Wire.GetBool(at + 30),
            Reload = Wire.GetBool(at + 31),
            Use = Wire.GetBool(at + 32),
            NextWeapon = Wire.GetBool(at + 33),
        };
    }

    /// <summary>The list "damage".</summary>
    public partial struct Damage : IStandardRow
    {
        public Entity Victim;
        /// <summary>Who is credited; may be none.</summary>
        public Entity Source;
        public int Amount;
        public LabelId Type
        {
            get => type ?? new LabelId(-1);
            set => type = value;
        }
        LabelId? type;
        /// <summary>This and `hitbox` are passed on to the events.</summary>
        public Prefab Weapon
        {
            get => weapon ?? new Prefab(-1);
            set => weapon = value;
        }
        Prefab? weapon;
        public LabelId Hitbox
        {
            get => hitbox ?? new LabelId(-1);
            set => hitbox = value;
        }
        LabelId? hitbox;

        object IStandardRow.Codec =>
            new Codec<Damage>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Victim);
            Wire.Put(at + 8, Source);
            Wire.Put(at + 16, Amount);
            Wire.Put(at + 20, Type);
            Wire.Put(at + 24, Weapon);
            Wire.Put(at + 28, Hitbox);
        }
        internal static Damage Get(IntPtr at) => new Damage
        {
            Victim = Wire.GetEntity(at + 0),
            Source = Wire.GetEntity(at + 8),
            Amount = Wire.GetInt(at + 16),
            Type = new LabelId(Wire.GetInt(at + 20)),
            Weapon = new Prefab(Wire.GetInt(at + 24)),
            Hitbox = new LabelId(Wire.GetInt(at + 28)),
        };
    }

    /// <summary>The event "damage".</summary>
    public partial struct Damaged : IStandardRow
    {
        public Entity Entity;
        public Entity Source;
        /// <summary>Health really lost.</summary>
        public int Amount;
        /// <summary>Armour lost.</summary>
        public int Absorbed;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;
        /// <summary>The weapon itself may be gone.</summary>
        public Prefab WeaponPrefab
        {
            get => weaponPrefab ?? new Prefab(-1);
            set => weaponPrefab = value;
        }
        Prefab? weaponPrefab;
        public LabelId Hitbox
        {
            get => hitbox ?? new LabelId(-1);
            set => hitbox = value;
        }
        LabelId? hitbox;

        object IStandardRow.Codec =>
            new Codec<Damaged>(36, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Source);
            Wire.Put(at + 16, Amount);
            Wire.Put(at + 20, Absorbed);
            Wire.Put(at + 24, DamageType);
            Wire.Put(at + 28, WeaponPrefab);
            Wire.Put(at + 32, Hitbox);
        }
        internal static Damaged Get(IntPtr at) => new Damaged
        {
            Entity = Wire.GetEntity(at + 0),
            Source = Wire.GetEntity(at + 8),
            Amount = Wire.GetInt(at + 16),
            Absorbed = Wire.GetInt(at + 20),
            DamageType = new LabelId(Wire.GetInt(at + 24)),
            WeaponPrefab = new Prefab(Wire.GetInt(at + 28)),
            Hitbox = new LabelId(Wire.GetInt(at + 32)),
        };
    }

    /// <summary>The component "dead". On an entity whose health has run out. Its collider and all that moves it are
    /// disabled.</summary>
    public partial struct Dead : IStandardRow
    {
        public Entity Killer { get; private set; }
        /// <summary>Ticks that it has been dead.</summary>
        public Ticks Since { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Dead>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Killer);
            Wire.Put(at + 8, Since);
        }
        internal static Dead Get(IntPtr at) => new Dead
        {
            Killer = Wire.GetEntity(at + 0),
            Since = Wire.GetTicks(at + 8),
        };
    }

    /// <summary>The event "despawned".</summary>
    public partial struct Despawned : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<Despawned>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static Despawned Get(IntPtr at) => new Despawned
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "destructible". Makes its entity break into pieces when it dies, explodes or is struck
    /// hard enough.</summary>
    public partial struct Destructible : IStandardRow
    {

        object IStandardRow.Codec =>
            new Codec<Destructible>(0, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
        }
        internal static Destructible Get(IntPtr at) => new Destructible
        {
        };
    }

    public partial struct DestructiblePiece : IStandardRow
    {
        public Prefab Prefab
        {
            get => prefab ?? new Prefab(-1);
            set => prefab = value;
        }
        Prefab? prefab;
        /// <summary>In the frame of what breaks.</summary>
        public Vec3 Position;
        public Quat Rotation
        {
            get => rotation ?? new Quat(0, 0, 0, 1);
            set => rotation = value;
        }
        Quat? rotation;

        object IStandardRow.Codec =>
            new Codec<DestructiblePiece>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Prefab);
            Wire.Put(at + 8, Position);
            Wire.Put(at + 32, Rotation);
        }
        internal static DestructiblePiece Get(IntPtr at) => new DestructiblePiece
        {
            Prefab = new Prefab(Wire.GetInt(at + 0)),
            Position = Wire.GetVec3(at + 8),
            Rotation = Wire.GetQuat(at + 32),
        };
    }

    /// <summary>The component "destructible.tuning".</summary>
    public partial struct DestructibleTuning : IStandardRow
    {
        public Standard.DestructiblePiece[] Pieces;
        /// <summary>It breaks in a collision at this speed, if either party is a body; 0 for never.</summary>
        public Fixed ImpactSpeed;
        /// <summary>Metres a second that each piece gains, away from the middle.</summary>
        public Fixed Scatter;

        object IStandardRow.Codec =>
            new Codec<DestructibleTuning>(2072, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Pieces, 8, 64, 32, (p, v) => v.Put(p));
            Wire.Put(at + 2056, ImpactSpeed);
            Wire.Put(at + 2064, Scatter);
        }
        internal static DestructibleTuning Get(IntPtr at) => new DestructibleTuning
        {
            Pieces = Wire.GetList(at + 0, 8, 64, p => Standard.DestructiblePiece.Get(p)),
            ImpactSpeed = Wire.GetFixed(at + 2056),
            Scatter = Wire.GetFixed(at + 2064),
        };
    }

    /// <summary>The event "died".</summary>
    public partial struct Died : IStandardRow
    {
        public Entity Entity;
        /// <summary>Who dealt the most damage in its last tick. A tie is broken at random.</summary>
        public Entity Source;
        /// <summary>Health lost in that tick.</summary>
        public int Amount;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;
        /// <summary>This and `hitbox` are of the greatest blow from `source`.</summary>
        public Prefab WeaponPrefab
        {
            get => weaponPrefab ?? new Prefab(-1);
            set => weaponPrefab = value;
        }
        Prefab? weaponPrefab;
        public LabelId Hitbox
        {
            get => hitbox ?? new LabelId(-1);
            set => hitbox = value;
        }
        LabelId? hitbox;

        object IStandardRow.Codec =>
            new Codec<Died>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Source);
            Wire.Put(at + 16, Amount);
            Wire.Put(at + 20, DamageType);
            Wire.Put(at + 24, WeaponPrefab);
            Wire.Put(at + 28, Hitbox);
        }
        internal static Died Get(IntPtr at) => new Died
        {
            Entity = Wire.GetEntity(at + 0),
            Source = Wire.GetEntity(at + 8),
            Amount = Wire.GetInt(at + 16),
            DamageType = new LabelId(Wire.GetInt(at + 20)),
            WeaponPrefab = new Prefab(Wire.GetInt(at + 24)),
            Hitbox = new LabelId(Wire.GetInt(at + 28)),
        };
    }

    /// <summary>The event "effect". An event for the game to draw.</summary>
    public partial struct Effect : IStandardRow
    {
        public Entity Entity;
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public Vec3 Position;
        public Vec3 Direction;

        object IStandardRow.Codec =>
            new Codec<Effect>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Name);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Direction);
        }
        internal static Effect Get(IntPtr at) => new Effect
        {
            Entity = Wire.GetEntity(at + 0),
            Name = new LabelId(Wire.GetInt(at + 8)),
            Position = Wire.GetVec3(at + 16),
            Direction = Wire.GetVec3(at + 40),
        };
    }

    /// <summary>The event "enter". `entity` has begun to overlap `other`: a trigger, or a collider to which its
    /// response is `overlap`. Static entities, meshes and triggers are never `entity`.</summary>
    public partial struct Entered : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Entered>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Entered Get(IntPtr at) => new Entered
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The event "entered_vehicle".</summary>
    public partial struct EnteredVehicle : IStandardRow
    {
        public Entity Entity;
        public Entity Vehicle;

        object IStandardRow.Codec =>
            new Codec<EnteredVehicle>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Vehicle);
        }
        internal static EnteredVehicle Get(IntPtr at) => new EnteredVehicle
        {
            Entity = Wire.GetEntity(at + 0),
            Vehicle = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The event "exit". A pair no longer overlaps, or one of the two has despawned or lost its collider.
    /// Every Entered gets an Exited.</summary>
    public partial struct Exited : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Exited>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Exited Get(IntPtr at) => new Exited
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The event "explosion".</summary>
    public partial struct Exploded : IStandardRow
    {
        public Entity Entity;
        /// <summary>Who is credited.</summary>
        public Entity Source;
        public Vec3 Position;

        object IStandardRow.Codec =>
            new Codec<Exploded>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Source);
            Wire.Put(at + 16, Position);
        }
        internal static Exploded Get(IntPtr at) => new Exploded
        {
            Entity = Wire.GetEntity(at + 0),
            Source = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
        };
    }

    public enum Detonator : byte { Hit, Stop, Death, Fuse, Impact }

    /// <summary>The component "explosive". Sets off its entity's Blast, once, and despawns it.</summary>
    public partial struct Explosive : IStandardRow
    {
        public Ticks Fuse;
        public Fixed ImpactSpeed
        {
            get => impactSpeed ?? 5;
            set => impactSpeed = value;
        }
        Fixed? impactSpeed;
        /// <summary>Who is credited: by default its projectile's owner, or else whoever set it off.</summary>
        public Entity Owner;
        public Standard.Detonator[] On;
        /// <summary>A game sets this to set it off in the next blasts phase.</summary>
        public bool Triggered { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Explosive>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Fuse);
            Wire.Put(at + 8, ImpactSpeed);
            Wire.Put(at + 16, Owner);
            Wire.PutList(at + 24, On, 4, 1, 8, (p, v) => Wire.Put(p, (byte)v));
            Wire.Put(at + 36, Triggered);
        }
        internal static Explosive Get(IntPtr at) => new Explosive
        {
            Fuse = Wire.GetTicks(at + 0),
            ImpactSpeed = Wire.GetFixed(at + 8),
            Owner = Wire.GetEntity(at + 16),
            On = Wire.GetList(at + 24, 4, 1, p => (Standard.Detonator)Wire.GetByte(p)),
            Triggered = Wire.GetBool(at + 36),
        };
    }

    public enum Falloff : byte { Linear, Constant }

    /// <summary>The component "explosive.tuning". An explosion. It pushes each body, character and projectile by the
    /// distance to its centre, and hurts each owner of Health by the distance to its nearest point. Its strength is 1
    /// out to `inner_radius`. With linear falloff it then falls to 0 at `radius`, and is raised to the power
    /// `exponent`.</summary>
    public partial struct Blast : IStandardRow
    {
        public Fixed Radius;
        /// <summary>Newton seconds, through the victim's centre. A negative one pulls.</summary>
        public Fixed Impulse;
        public Fixed InnerRadius;
        public Fixed Exponent
        {
            get => exponent ?? 1;
            set => exponent = value;
        }
        Fixed? exponent;
        /// <summary>This, `sound` and `effect` are used only by an Explosive.</summary>
        public Fixed Loudness
        {
            get => loudness ?? 2;
            set => loudness = value;
        }
        Fixed? loudness;
        public LabelId Sound
        {
            get => sound ?? new LabelId(-1);
            set => sound = value;
        }
        LabelId? sound;
        public LabelId Effect
        {
            get => effect ?? new LabelId(-1);
            set => effect = value;
        }
        LabelId? effect;
        public int Damage;
        /// <summary>At the radius.</summary>
        public int MinDamage;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;
        /// <summary>The blast skips whatever is on a channel that these ignore.</summary>
        public Standard.Responses Responses;
        public Standard.Falloff Falloff;
        /// <summary>`impulse` is in metres a second, whatever the mass.</summary>
        public bool VelocityChange;
        /// <summary>Anything that blocks a ray gives cover, except characters and projectiles.</summary>
        public bool Occlusion
        {
            get => occlusion ?? true;
            set => occlusion = value;
        }
        bool? occlusion;
        public bool IgnoreOwner;

        object IStandardRow.Codec =>
            new Codec<Blast>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Radius);
            Wire.Put(at + 8, Impulse);
            Wire.Put(at + 16, InnerRadius);
            Wire.Put(at + 24, Exponent);
            Wire.Put(at + 32, Loudness);
            Wire.Put(at + 40, Sound);
            Wire.Put(at + 44, Effect);
            Wire.Put(at + 48, Damage);
            Wire.Put(at + 52, MinDamage);
            Wire.Put(at + 56, DamageType);
            Responses.Put(at + 60);
            Wire.Put(at + 68, (byte)Falloff);
            Wire.Put(at + 69, VelocityChange);
            Wire.Put(at + 70, Occlusion);
            Wire.Put(at + 71, IgnoreOwner);
        }
        internal static Blast Get(IntPtr at) => new Blast
        {
            Radius = Wire.GetFixed(at + 0),
            Impulse = Wire.GetFixed(at + 8),
            InnerRadius = Wire.GetFixed(at + 16),
            Exponent = Wire.GetFixed(at + 24),
            Loudness = Wire.GetFixed(at + 32),
            Sound = new LabelId(Wire.GetInt(at + 40)),
            Effect = new LabelId(Wire.GetInt(at + 44)),
            Damage = Wire.GetInt(at + 48),
            MinDamage = Wire.GetInt(at + 52),
            DamageType = new LabelId(Wire.GetInt(at + 56)),
            Responses = Standard.Responses.Get(at + 60),
            Falloff = (Standard.Falloff)Wire.GetByte(at + 68),
            VelocityChange = Wire.GetBool(at + 69),
            Occlusion = Wire.GetBool(at + 70),
            IgnoreOwner = Wire.GetBool(at + 71),
        };
    }

    /// <summary>The event "fired".</summary>
    public partial struct Fired : IStandardRow
    {
        /// <summary>The holder, as in Reloaded and AmmoChanged.</summary>
        public Entity Entity;
        public Entity Weapon;
        /// <summary>The eye for a ray; for a projectile, where it starts.</summary>
        public Vec3 Position;
        /// <summary>Before any spread.</summary>
        public Vec3 Direction;

        object IStandardRow.Codec =>
            new Codec<Fired>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Weapon);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Direction);
        }
        internal static Fired Get(IntPtr at) => new Fired
        {
            Entity = Wire.GetEntity(at + 0),
            Weapon = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
            Direction = Wire.GetVec3(at + 40),
        };
    }

    /// <summary>A state or a single clip that is being played. One with neither lets the layers below show.</summary>
    public partial struct Playback : IStandardRow
    {
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;
        /// <summary>An index into AnimationStates.</summary>
        public byte State
        {
            get => state ?? 255;
            set => state = value;
        }
        byte? state;
        public byte Layer;
        public bool Loop
        {
            get => loop ?? true;
            set => loop = value;
        }
        bool? loop;
        public bool RootMotion;
        /// <summary>In ticks of the clip at speed 1. For a blend, of its longest clip.</summary>
        public Fixed Time;
        public Fixed Speed
        {
            get => speed ?? 1;
            set => speed = value;
        }
        Fixed? speed;
        /// <summary>The parameters of a blend.</summary>
        public Axis X;
        public Axis Y;
        /// <summary>Ticks since it started, until it has faded in.</summary>
        public ushort Age;
        /// <summary>Ticks.</summary>
        public ushort Fade;
        /// <summary>The clip of a blend whose markers count.</summary>
        public byte Leader;
        /// <summary>`play` started it, and no state replaces it before its end.</summary>
        public bool IsDirect;
        /// <summary>Nor afterwards.</summary>
        public bool Hold;
        public bool HasBegun;

        object IStandardRow.Codec =>
            new Codec<Playback>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Clip);
            Wire.Put(at + 4, State);
            Wire.Put(at + 5, Layer);
            Wire.Put(at + 6, Loop);
            Wire.Put(at + 7, RootMotion);
            Wire.Put(at + 8, Time);
            Wire.Put(at + 16, Speed);
            Wire.Put(at + 24, X);
            Wire.Put(at + 28, Y);
            Wire.Put(at + 32, Age);
            Wire.Put(at + 34, Fade);
            Wire.Put(at + 36, Leader);
            Wire.Put(at + 37, IsDirect);
            Wire.Put(at + 38, Hold);
            Wire.Put(at + 39, HasBegun);
        }
        internal static Playback Get(IntPtr at) => new Playback
        {
            Clip = new LabelId(Wire.GetInt(at + 0)),
            State = Wire.GetByte(at + 4),
            Layer = Wire.GetByte(at + 5),
            Loop = Wire.GetBool(at + 6),
            RootMotion = Wire.GetBool(at + 7),
            Time = Wire.GetFixed(at + 8),
            Speed = Wire.GetFixed(at + 16),
            X = Wire.GetAxis(at + 24),
            Y = Wire.GetAxis(at + 28),
            Age = Wire.GetUshort(at + 32),
            Fade = Wire.GetUshort(at + 34),
            Leader = Wire.GetByte(at + 36),
            IsDirect = Wire.GetBool(at + 37),
            Hold = Wire.GetBool(at + 38),
            HasBegun = Wire.GetBool(at + 39),
        };
    }

    /// <summary>The component "animation". All the state that a pose depends on. Disable it to freeze the
    /// pose.</summary>
    public partial struct Animation : IStandardRow
    {
        /// <summary>The parameters of blends by `parameters`. A game may write them at any time.</summary>
        public Fixed X;
        public Fixed Y;
        /// <summary>By layer. Within one, each fades in over those before it.</summary>
        public Standard.Playback[] Playing { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Animation>(344, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, X);
            Wire.Put(at + 8, Y);
            Wire.PutList(at + 16, Playing, 8, 40, 8, (p, v) => v.Put(p));
        }
        internal static Animation Get(IntPtr at) => new Animation
        {
            X = Wire.GetFixed(at + 0),
            Y = Wire.GetFixed(at + 8),
            Playing = Wire.GetList(at + 16, 8, 40, p => Standard.Playback.Get(p)),
        };
    }

    public partial struct AnimationLayer : IStandardRow
    {
        /// <summary>It moves these joints and those below them. With none, every joint.</summary>
        public LabelId[] Mask;
        public Fixed Weight
        {
            get => weight ?? 1;
            set => weight = value;
        }
        Fixed? weight;

        object IStandardRow.Codec =>
            new Codec<AnimationLayer>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Mask, 4, 4, 7, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 32, Weight);
        }
        internal static AnimationLayer Get(IntPtr at) => new AnimationLayer
        {
            Mask = Wire.GetList(at + 0, 4, 4, p => new LabelId(Wire.GetInt(p))),
            Weight = Wire.GetFixed(at + 32),
        };
    }

    /// <summary>The component "animation.layers". From layer 1 on.</summary>
    public partial struct AnimationLayers : IStandardRow
    {
        public Standard.AnimationLayer[] Layers;

        object IStandardRow.Codec =>
            new Codec<AnimationLayers>(128, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Layers, 8, 40, 3, (p, v) => v.Put(p));
        }
        internal static AnimationLayers Get(IntPtr at) => new AnimationLayers
        {
            Layers = Wire.GetList(at + 0, 8, 40, p => Standard.AnimationLayer.Get(p)),
        };
    }

    /// <summary>A moment of a clip. With a `hitbox`, that hurts whatever it touches from `at` to `until`, each victim
    /// once.</summary>
    public partial struct Marker : IStandardRow
    {
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;
        public LabelId Hitbox
        {
            get => hitbox ?? new LabelId(-1);
            set => hitbox = value;
        }
        LabelId? hitbox;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;
        /// <summary>Seconds into the clip, as is `until`.</summary>
        public Fixed At;
        public Fixed Until;
        /// <summary>Newton seconds.</summary>
        public Fixed Push;
        public int Damage;

        object IStandardRow.Codec =>
            new Codec<Marker>(48, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Name);
            Wire.Put(at + 4, Clip);
            Wire.Put(at + 8, Hitbox);
            Wire.Put(at + 12, DamageType);
            Wire.Put(at + 16, At);
            Wire.Put(at + 24, Until);
            Wire.Put(at + 32, Push);
            Wire.Put(at + 40, Damage);
        }
        internal static Marker Get(IntPtr at) => new Marker
        {
            Name = new LabelId(Wire.GetInt(at + 0)),
            Clip = new LabelId(Wire.GetInt(at + 4)),
            Hitbox = new LabelId(Wire.GetInt(at + 8)),
            DamageType = new LabelId(Wire.GetInt(at + 12)),
            At = Wire.GetFixed(at + 16),
            Until = Wire.GetFixed(at + 24),
            Push = Wire.GetFixed(at + 32),
            Damage = Wire.GetInt(at + 40),
        };
    }

    /// <summary>The component "animation.markers".</summary>
    public partial struct AnimationMarkers : IStandardRow
    {
        public Standard.Marker[] Markers;

        object IStandardRow.Codec =>
            new Codec<AnimationMarkers>(3080, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Markers, 8, 48, 64, (p, v) => v.Put(p));
        }
        internal static AnimationMarkers Get(IntPtr at) => new AnimationMarkers
        {
            Markers = Wire.GetList(at + 0, 8, 48, p => Standard.Marker.Get(p)),
        };
    }

    public enum Situation : byte { Always, Never, Walking, Falling, Swimming, Flying, Climbing, Crouched, Dead }

    /// <summary>Where a blend's parameters come from.</summary>
    public enum BlendBy : byte { Parameters, Speed, Velocity, Pitch }

    /// <summary>A clip of a blend, and the parameters at which it plays alone.</summary>
    public partial struct BlendPoint : IStandardRow
    {
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;
        public Fixed X;
        public Fixed Y;

        object IStandardRow.Codec =>
            new Codec<BlendPoint>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Clip);
            Wire.Put(at + 8, X);
            Wire.Put(at + 16, Y);
        }
        internal static BlendPoint Get(IntPtr at) => new BlendPoint
        {
            Clip = new LabelId(Wire.GetInt(at + 0)),
            X = Wire.GetFixed(at + 8),
            Y = Wire.GetFixed(at + 16),
        };
    }

    /// <summary>A clip or a blend, and when to play it. Of the states of a layer, the first that holds is
    /// played.</summary>
    public partial struct AnimationState : IStandardRow
    {
        /// <summary>For `play`.</summary>
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;
        /// <summary>The type of an event about the entity, such as "fired". The state then starts at each, and holds to
        /// its end.</summary>
        public LabelId On
        {
            get => on ?? new LabelId(-1);
            set => on = value;
        }
        LabelId? on;
        public byte Layer;
        public Standard.Situation When;
        public Standard.BlendBy By;
        /// <summary>A state with `on` never loops.</summary>
        public bool Loop
        {
            get => loop ?? true;
            set => loop = value;
        }
        bool? loop;
        public bool RootMotion;
        public Fixed Speed
        {
            get => speed ?? 1;
            set => speed = value;
        }
        Fixed? speed;
        /// <summary>Seconds of the cross-fade into it.</summary>
        public Fixed Fade
        {
            get => fade ?? Fixed.FromRaw(644245094);
            set => fade = value;
        }
        Fixed? fade;
        /// <summary>Of the entity, as for BlendBy::speed.</summary>
        public Fixed MinSpeed;
        public Fixed MaxSpeed
        {
            get => maxSpeed ?? 2000;
            set => maxSpeed = value;
        }
        Fixed? maxSpeed;
        /// <summary>In place of `clip`. Its clips keep in phase.</summary>
        public Standard.BlendPoint[] Blend;

        object IStandardRow.Codec =>
            new Codec<AnimationState>(280, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Name);
            Wire.Put(at + 4, Clip);
            Wire.Put(at + 8, On);
            Wire.Put(at + 12, Layer);
            Wire.Put(at + 13, (byte)When);
            Wire.Put(at + 14, (byte)By);
            Wire.Put(at + 15, Loop);
            Wire.Put(at + 16, RootMotion);
            Wire.Put(at + 24, Speed);
            Wire.Put(at + 32, Fade);
            Wire.Put(at + 40, MinSpeed);
            Wire.Put(at + 48, MaxSpeed);
            Wire.PutList(at + 56, Blend, 8, 24, 9, (p, v) => v.Put(p));
        }
        internal static AnimationState Get(IntPtr at) => new AnimationState
        {
            Name = new LabelId(Wire.GetInt(at + 0)),
            Clip = new LabelId(Wire.GetInt(at + 4)),
            On = new LabelId(Wire.GetInt(at + 8)),
            Layer = Wire.GetByte(at + 12),
            When = (Standard.Situation)Wire.GetByte(at + 13),
            By = (Standard.BlendBy)Wire.GetByte(at + 14),
            Loop = Wire.GetBool(at + 15),
            RootMotion = Wire.GetBool(at + 16),
            Speed = Wire.GetFixed(at + 24),
            Fade = Wire.GetFixed(at + 32),
            MinSpeed = Wire.GetFixed(at + 40),
            MaxSpeed = Wire.GetFixed(at + 48),
            Blend = Wire.GetList(at + 56, 8, 24, p => Standard.BlendPoint.Get(p)),
        };
    }

    /// <summary>The component "animation.states".</summary>
    public partial struct AnimationStates : IStandardRow
    {
        public Standard.AnimationState[] States;

        object IStandardRow.Codec =>
            new Codec<AnimationStates>(6728, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, States, 8, 280, 24, (p, v) => v.Put(p));
        }
        internal static AnimationStates Get(IntPtr at) => new AnimationStates
        {
            States = Wire.GetList(at + 0, 8, 280, p => Standard.AnimationState.Get(p)),
        };
    }

    /// <summary>The component "animation.tuning".</summary>
    public partial struct AnimationTuning : IStandardRow
    {
        /// <summary>What layer 0 plays while no state holds. Its name, or its number in the file.</summary>
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;
        public bool Loop
        {
            get => loop ?? true;
            set => loop = value;
        }
        bool? loop;
        public bool RootMotion;
        /// <summary>Multiplies that of everything that the entity plays.</summary>
        public Fixed Speed
        {
            get => speed ?? 1;
            set => speed = value;
        }
        Fixed? speed;

        object IStandardRow.Codec =>
            new Codec<AnimationTuning>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Clip);
            Wire.Put(at + 4, Loop);
            Wire.Put(at + 5, RootMotion);
            Wire.Put(at + 8, Speed);
        }
        internal static AnimationTuning Get(IntPtr at) => new AnimationTuning
        {
            Clip = new LabelId(Wire.GetInt(at + 0)),
            Loop = Wire.GetBool(at + 4),
            RootMotion = Wire.GetBool(at + 5),
            Speed = Wire.GetFixed(at + 8),
        };
    }

    /// <summary>The component "score". Each character with Health has one. It stands still between rounds, and once the
    /// match has ended.</summary>
    public partial struct Score : IStandardRow
    {
        public int Points;
        /// <summary>Of enemies that have a Score.</summary>
        public int Kills;
        public int Deaths;

        object IStandardRow.Codec =>
            new Codec<Score>(12, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Points);
            Wire.Put(at + 4, Kills);
            Wire.Put(at + 8, Deaths);
        }
        internal static Score Get(IntPtr at) => new Score
        {
            Points = Wire.GetInt(at + 0),
            Kills = Wire.GetInt(at + 4),
            Deaths = Wire.GetInt(at + 8),
        };
    }

    /// <summary>The component "team". Members of one team don't hurt each other, unless Match::friendly_fire is on.
    /// They do hurt themselves.</summary>
    public partial struct Team : IStandardRow
    {
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;

        object IStandardRow.Codec =>
            new Codec<Team>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Name);
        }
        internal static Team Get(IntPtr at) => new Team
        {
            Name = new LabelId(Wire.GetInt(at + 0)),
        };
    }

    /// <summary>The component "child". On each of the `children` of a prefab or of a scene's entity. It spawns,
    /// despawns and is renewed with its parent. To let a spawned one outlive its parent, remove this and detach
    /// it.</summary>
    public partial struct Child : IStandardRow
    {
        public Entity Of { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Child>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Of);
        }
        internal static Child Get(IntPtr at) => new Child
        {
            Of = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The event "clip_ended". A clip or a blend that doesn't loop has come to its end.</summary>
    public partial struct ClipEnded : IStandardRow
    {
        public Entity Entity;
        public LabelId State
        {
            get => state ?? new LabelId(-1);
            set => state = value;
        }
        LabelId? state;
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;

        object IStandardRow.Codec =>
            new Codec<ClipEnded>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, State);
            Wire.Put(at + 12, Clip);
        }
        internal static ClipEnded Get(IntPtr at) => new ClipEnded
        {
            Entity = Wire.GetEntity(at + 0),
            State = new LabelId(Wire.GetInt(at + 8)),
            Clip = new LabelId(Wire.GetInt(at + 12)),
        };
    }

    /// <summary>The event "connected".</summary>
    public partial struct Connected : IStandardRow
    {
        public uint Player;

        object IStandardRow.Codec =>
            new Codec<Connected>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Player);
        }
        internal static Connected Get(IntPtr at) => new Connected
        {
            Player = Wire.GetUint(at + 0),
        };
    }

    /// <summary>The input "connection". An input that a session gives for each slot which nobody plays. All other
    /// inputs of that slot are then neutral.</summary>
    public partial struct Connection : IStandardRow
    {
        public bool Absent;

        object IStandardRow.Codec =>
            new Codec<Connection>(1, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Absent);
        }
        internal static Connection Get(IntPtr at) => new Connection
        {
            Absent = Wire.GetBool(at + 0),
        };
    }

    /// <summary>The event "disconnected".</summary>
    public partial struct Disconnected : IStandardRow
    {
        public uint Player;

        object IStandardRow.Codec =>
            new Codec<Disconnected>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Player);
        }
        internal static Disconnected Get(IntPtr at) => new Disconnected
        {
            Player = Wire.GetUint(at + 0),
        };
    }

    /// <summary>The component "ladder". Makes its entity's trigger collider a ladder. A climber faces the way that the
    /// entity does.</summary>
    public partial struct Ladder : IStandardRow
    {
        public Fixed Speed
        {
            get => speed ?? 3;
            set => speed = value;
        }
        Fixed? speed;

        object IStandardRow.Codec =>
            new Codec<Ladder>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Speed);
        }
        internal static Ladder Get(IntPtr at) => new Ladder
        {
            Speed = Wire.GetFixed(at + 0),
        };
    }

    /// <summary>The input "lag_compensation". An input: how far back the player saw the others. Its character's hitscan
    /// shots are judged against them as they were then, within Match::max_lag. See docs/animation.md.</summary>
    public partial struct LagCompensation : IStandardRow
    {
        /// <summary>Ticks, with a fraction, from what was drawn to the state that this input leads to. With 0, nothing
        /// is rewound.</summary>
        public Axis Lag;

        object IStandardRow.Codec =>
            new Codec<LagCompensation>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Lag);
        }
        internal static LagCompensation Get(IntPtr at) => new LagCompensation
        {
            Lag = Wire.GetAxis(at + 0),
        };
    }

    /// <summary>The event "marker". A clip has come to a Marker.</summary>
    public partial struct MarkerPassed : IStandardRow
    {
        public Entity Entity;
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public LabelId Clip
        {
            get => clip ?? new LabelId(-1);
            set => clip = value;
        }
        LabelId? clip;

        object IStandardRow.Codec =>
            new Codec<MarkerPassed>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Name);
            Wire.Put(at + 12, Clip);
        }
        internal static MarkerPassed Get(IntPtr at) => new MarkerPassed
        {
            Entity = Wire.GetEntity(at + 0),
            Name = new LabelId(Wire.GetInt(at + 8)),
            Clip = new LabelId(Wire.GetInt(at + 12)),
        };
    }

    public enum LinkKind : byte { Walk, Jump, Door, Lift, Teleport, Pad }

    /// <summary>Something to head for: a fixed point, or a point of a live entity. Target{} is none.</summary>
    public partial struct Target : IStandardRow
    {
        public Entity Entity;
        public LabelId Socket
        {
            get => socket ?? new LabelId(-1);
            set => socket = value;
        }
        LabelId? socket;
        public bool Given { get; private set; }
        /// <summary>In the frame of the entity's socket, or of the world if there is no entity.</summary>
        public Vec3 Point;

        object IStandardRow.Codec =>
            new Codec<Target>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Socket);
            Wire.Put(at + 12, Given);
            Wire.Put(at + 16, Point);
        }
        internal static Target Get(IntPtr at) => new Target
        {
            Entity = Wire.GetEntity(at + 0),
            Socket = new LabelId(Wire.GetInt(at + 8)),
            Given = Wire.GetBool(at + 12),
            Point = Wire.GetVec3(at + 16),
        };
    }

    /// <summary>The component "nav_link". A way between two places on the navmesh, on an entity of the scene. Its
    /// fields are read at load. Paths use it while it is there and enabled.</summary>
    public partial struct NavLink : IStandardRow
    {
        public Standard.LinkKind Kind;
        public bool OneWay;
        /// <summary>By default its entity's position. A door's two ends are by default 1 m to each side of
        /// it.</summary>
        public Standard.Target From;
        public Standard.Target To;
        /// <summary>Metres by which it counts as longer.</summary>
        public Fixed Cost;

        object IStandardRow.Codec =>
            new Codec<NavLink>(96, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, (byte)Kind);
            Wire.Put(at + 1, OneWay);
            From.Put(at + 8);
            To.Put(at + 48);
            Wire.Put(at + 88, Cost);
        }
        internal static NavLink Get(IntPtr at) => new NavLink
        {
            Kind = (Standard.LinkKind)Wire.GetByte(at + 0),
            OneWay = Wire.GetBool(at + 1),
            From = Standard.Target.Get(at + 8),
            To = Standard.Target.Get(at + 48),
            Cost = Wire.GetFixed(at + 88),
        };
    }

    /// <summary>The component "ragdoll". Lets an entity's hitboxes on joints become jointed bodies, its limbs, which
    /// its skeleton then follows.</summary>
    public partial struct Ragdoll : IStandardRow
    {
        /// <summary>What each limb is spawned from. It needs no components. A scene file gets one by default.</summary>
        public Prefab Limb
        {
            get => limb ?? new Prefab(-1);
            set => limb = value;
        }
        Prefab? limb;
        public bool AtDeath
        {
            get => atDeath ?? true;
            set => atDeath = value;
        }
        bool? atDeath;
        /// <summary>Kilograms, shared out by volume. By default a character's own, or else 80.</summary>
        public Fixed Mass;
        /// <summary>Degrees by which each joint may bend from the pose in which it went limp.</summary>
        public Fixed Cone
        {
            get => cone ?? 50;
            set => cone = value;
        }
        Fixed? cone;
        /// <summary>And turn about its limb.</summary>
        public Fixed Twist
        {
            get => twist ?? 25;
            set => twist = value;
        }
        Fixed? twist;
        public Fixed Friction
        {
            get => friction ?? Fixed.FromRaw(3435973837);
            set => friction = value;
        }
        Fixed? friction;
        /// <summary>With these two defaults, limbs pass through each other, characters and projectiles.</summary>
        public Standard.Responses Responses
        {
            get => responses ?? new Standard.Responses { Noticed = 4294967285, Blocked = 4294967285 };
            set => responses = value;
        }
        Standard.Responses? responses;
        public ChannelId Channel
        {
            get => channel ?? new ChannelId(3);
            set => channel = value;
        }
        ChannelId? channel;

        object IStandardRow.Codec =>
            new Codec<Ragdoll>(56, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Limb);
            Wire.Put(at + 4, AtDeath);
            Wire.Put(at + 8, Mass);
            Wire.Put(at + 16, Cone);
            Wire.Put(at + 24, Twist);
            Wire.Put(at + 32, Friction);
            Responses.Put(at + 40);
            Wire.Put(at + 48, Channel);
        }
        internal static Ragdoll Get(IntPtr at) => new Ragdoll
        {
            Limb = new Prefab(Wire.GetInt(at + 0)),
            AtDeath = Wire.GetBool(at + 4),
            Mass = Wire.GetFixed(at + 8),
            Cone = Wire.GetFixed(at + 16),
            Twist = Wire.GetFixed(at + 24),
            Friction = Wire.GetFixed(at + 32),
            Responses = Standard.Responses.Get(at + 40),
            Channel = new ChannelId(Wire.GetInt(at + 48)),
        };
    }

    /// <summary>The event "round_ended".</summary>
    public partial struct RoundEnded : IStandardRow
    {
        /// <summary>The winner; none if a team has won, or in a draw.</summary>
        public Entity Entity;
        public LabelId Team
        {
            get => team ?? new LabelId(-1);
            set => team = value;
        }
        LabelId? team;
        public int Round;

        object IStandardRow.Codec =>
            new Codec<RoundEnded>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Team);
            Wire.Put(at + 12, Round);
        }
        internal static RoundEnded Get(IntPtr at) => new RoundEnded
        {
            Entity = Wire.GetEntity(at + 0),
            Team = new LabelId(Wire.GetInt(at + 8)),
            Round = Wire.GetInt(at + 12),
        };
    }

    /// <summary>The event "round_started". A match of one round has neither of these events.</summary>
    public partial struct RoundStarted : IStandardRow
    {
        /// <summary>None: it has no winner yet.</summary>
        public Entity Entity;
        /// <summary>From 1.</summary>
        public int Round;

        object IStandardRow.Codec =>
            new Codec<RoundStarted>(12, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Round);
        }
        internal static RoundStarted Get(IntPtr at) => new RoundStarted
        {
            Entity = Wire.GetEntity(at + 0),
            Round = Wire.GetInt(at + 8),
        };
    }

    /// <summary>The component "section". Makes an entity of the scene, with its children, a part of the section of this
    /// name.</summary>
    public partial struct Section : IStandardRow
    {
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        /// <summary>If false, it is not there when the match or a round starts.</summary>
        public bool On
        {
            get => on ?? true;
            set => on = value;
        }
        bool? on;

        object IStandardRow.Codec =>
            new Codec<Section>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Name);
            Wire.Put(at + 4, On);
        }
        internal static Section Get(IntPtr at) => new Section
        {
            Name = new LabelId(Wire.GetInt(at + 0)),
            On = Wire.GetBool(at + 4),
        };
    }

    /// <summary>The component "skeleton". Makes each joint of a skeleton a socket of its entity. The skeleton's origin
    /// is the entity's, or a character's feet. The rules keep only the joints and the clips whose names are labels of
    /// the scene or of the game, and the joints above those.</summary>
    public partial struct Skeleton : IStandardRow
    {
        public SkeletonId File
        {
            get => file ?? new SkeletonId(-1);
            set => file = value;
        }
        SkeletonId? file;
        /// <summary>The joint that gives root motion. By default a clip's topmost one that travels.</summary>
        public LabelId Root
        {
            get => root ?? new LabelId(-1);
            set => root = value;
        }
        LabelId? root;
        /// <summary>Keeps every joint, for a renderer that skins a mesh.</summary>
        public bool AllJoints;
        /// <summary>What can strike a hitbox passes through the entity's collider.</summary>
        public bool OnlyHitboxes;
        /// <summary>This, `rotation` and `scale` fit the model to its entity.</summary>
        public Vec3 Position;
        public Quat Rotation
        {
            get => rotation ?? new Quat(0, 0, 0, 1);
            set => rotation = value;
        }
        Quat? rotation;
        public Fixed Scale
        {
            get => scale ?? 1;
            set => scale = value;
        }
        Fixed? scale;

        object IStandardRow.Codec =>
            new Codec<Skeleton>(80, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, File);
            Wire.Put(at + 4, Root);
            Wire.Put(at + 8, AllJoints);
            Wire.Put(at + 9, OnlyHitboxes);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Rotation);
            Wire.Put(at + 72, Scale);
        }
        internal static Skeleton Get(IntPtr at) => new Skeleton
        {
            File = new SkeletonId(Wire.GetInt(at + 0)),
            Root = new LabelId(Wire.GetInt(at + 4)),
            AllJoints = Wire.GetBool(at + 8),
            OnlyHitboxes = Wire.GetBool(at + 9),
            Position = Wire.GetVec3(at + 16),
            Rotation = Wire.GetQuat(at + 40),
            Scale = Wire.GetFixed(at + 72),
        };
    }

    /// <summary>The component "gravity". Replaces the world's gravity inside its entity's trigger collider or, without
    /// a trigger, everywhere. A game may change it, disable it, or move its entity.</summary>
    public partial struct GravityField : IStandardRow
    {
        public Vec3 Direction
        {
            get => direction ?? new Vec3(0, 0, -1);
            set => direction = value;
        }
        Vec3? direction;
        /// <summary>The same at any distance. A negative one pushes away.</summary>
        public Fixed Strength
        {
            get => strength ?? Fixed.FromRaw(42090679501);
            set => strength = value;
        }
        Fixed? strength;

        object IStandardRow.Codec =>
            new Codec<GravityField>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Direction);
            Wire.Put(at + 24, Strength);
        }
        internal static GravityField Get(IntPtr at) => new GravityField
        {
            Direction = Wire.GetVec3(at + 0),
            Strength = Wire.GetFixed(at + 24),
        };
    }

    /// <summary>What a field pulls towards, in its entity's frame.</summary>
    public enum GravityKind : byte { Directional, Sphere, Cylinder, Torus, Mobius, Surface, Custom }

    /// <summary>The component "gravity.tuning".</summary>
    public partial struct GravityTuning : IStandardRow
    {
        public Standard.GravityKind Kind;
        /// <summary>Whatever leaves the trigger keeps this field until it enters another's.</summary>
        public bool Keep;
        /// <summary>If false, it acts only on entities that get it through assign_gravity.</summary>
        public bool Automatic
        {
            get => automatic ?? true;
            set => automatic = value;
        }
        bool? automatic;
        /// <summary>The highest wins; then a field with a trigger, then the nearer, then the earlier entity.</summary>
        public int Priority;
        /// <summary>The field's own entity if none.</summary>
        public Entity Of;
        public Fixed Radius;
        public Fixed Width;

        object IStandardRow.Codec =>
            new Codec<GravityTuning>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, (byte)Kind);
            Wire.Put(at + 1, Keep);
            Wire.Put(at + 2, Automatic);
            Wire.Put(at + 4, Priority);
            Wire.Put(at + 8, Of);
            Wire.Put(at + 16, Radius);
            Wire.Put(at + 24, Width);
        }
        internal static GravityTuning Get(IntPtr at) => new GravityTuning
        {
            Kind = (Standard.GravityKind)Wire.GetByte(at + 0),
            Keep = Wire.GetBool(at + 1),
            Automatic = Wire.GetBool(at + 2),
            Priority = Wire.GetInt(at + 4),
            Of = Wire.GetEntity(at + 8),
            Radius = Wire.GetFixed(at + 16),
            Width = Wire.GetFixed(at + 24),
        };
    }

    /// <summary>The component "hazard". Hurts whatever overlaps its entity's trigger collider: on entering, and then at
    /// each interval of the world's time.</summary>
    public partial struct Hazard : IStandardRow
    {
        /// <summary>Seconds.</summary>
        public Fixed Interval
        {
            get => interval ?? Fixed.FromRaw(2147483648);
            set => interval = value;
        }
        Fixed? interval;
        public int Damage;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;

        object IStandardRow.Codec =>
            new Codec<Hazard>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Interval);
            Wire.Put(at + 8, Damage);
            Wire.Put(at + 12, DamageType);
        }
        internal static Hazard Get(IntPtr at) => new Hazard
        {
            Interval = Wire.GetFixed(at + 0),
            Damage = Wire.GetInt(at + 8),
            DamageType = new LabelId(Wire.GetInt(at + 12)),
        };
    }

    /// <summary>The event "healed".</summary>
    public partial struct Healed : IStandardRow
    {
        public Entity Entity;
        /// <summary>Health really gained.</summary>
        public int Amount;

        object IStandardRow.Codec =>
            new Codec<Healed>(12, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Amount);
        }
        internal static Healed Get(IntPtr at) => new Healed
        {
            Entity = Wire.GetEntity(at + 0),
            Amount = Wire.GetInt(at + 8),
        };
    }

    /// <summary>The component "health". Change `current` through hurt and heal, which keep it from 0 to `max`. A game
    /// may change `max`.</summary>
    public partial struct Health : IStandardRow
    {
        public int Max
        {
            get => max ?? 100;
            set => max = value;
        }
        int? max;
        /// <summary>-1 starts it at `max`.</summary>
        public int Current
        {
            get => current ?? -1;
            set => current = value;
        }
        int? current;

        object IStandardRow.Codec =>
            new Codec<Health>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Max);
            Wire.Put(at + 4, Current);
        }
        internal static Health Get(IntPtr at) => new Health
        {
            Max = Wire.GetInt(at + 0),
            Current = Wire.GetInt(at + 4),
        };
    }

    public partial struct Resistance : IStandardRow
    {
        public LabelId Type
        {
            get => type ?? new LabelId(-1);
            set => type = value;
        }
        LabelId? type;
        /// <summary>Multiplies damage of that type: 0 is immunity.</summary>
        public Fixed Factor;

        object IStandardRow.Codec =>
            new Codec<Resistance>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Type);
            Wire.Put(at + 8, Factor);
        }
        internal static Resistance Get(IntPtr at) => new Resistance
        {
            Type = new LabelId(Wire.GetInt(at + 0)),
            Factor = Wire.GetFixed(at + 8),
        };
    }

    /// <summary>The component "health.tuning".</summary>
    public partial struct HealthTuning : IStandardRow
    {
        /// <summary>Points a second.</summary>
        public Fixed Regeneration;
        /// <summary>After it was last hurt.</summary>
        public Ticks RegenerationDelay;
        /// <summary>A character that lands no faster, in metres a second, is not hurt.</summary>
        public Fixed SafeFall
        {
            get => safeFall ?? 10;
            set => safeFall = value;
        }
        Fixed? safeFall;
        /// <summary>For each metre a second more. Its type is "fall".</summary>
        public Fixed FallDamage;
        public Standard.Resistance[] Resistances;

        object IStandardRow.Codec =>
            new Codec<HealthTuning>(168, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Regeneration);
            Wire.Put(at + 8, RegenerationDelay);
            Wire.Put(at + 16, SafeFall);
            Wire.Put(at + 24, FallDamage);
            Wire.PutList(at + 32, Resistances, 8, 16, 8, (p, v) => v.Put(p));
        }
        internal static HealthTuning Get(IntPtr at) => new HealthTuning
        {
            Regeneration = Wire.GetFixed(at + 0),
            RegenerationDelay = Wire.GetTicks(at + 8),
            SafeFall = Wire.GetFixed(at + 16),
            FallDamage = Wire.GetFixed(at + 24),
            Resistances = Wire.GetList(at + 32, 8, 16, p => Standard.Resistance.Get(p)),
        };
    }

    /// <summary>The event "heard".</summary>
    public partial struct Heard : IStandardRow
    {
        public Entity Entity;
        public Entity Other;
        public Vec3 Position;
        public Fixed Loudness;

        object IStandardRow.Codec =>
            new Codec<Heard>(48, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Loudness);
        }
        internal static Heard Get(IntPtr at) => new Heard
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
            Loudness = Wire.GetFixed(at + 40),
        };
    }

    /// <summary>The event "hit". A projectile that doesn't bounce has struck `other`, and stops in the same tick. Also
    /// emitted when a hitscan ray or a melee blow of `entity` strikes `other`.</summary>
    public partial struct Struck : IStandardRow
    {
        public Entity Entity;
        public Entity Other;
        /// <summary>On the other's surface.</summary>
        public Vec3 Position;
        public Vec3 Normal;
        /// <summary>The weapon itself may be gone.</summary>
        public Prefab WeaponPrefab
        {
            get => weaponPrefab ?? new Prefab(-1);
            set => weaponPrefab = value;
        }
        Prefab? weaponPrefab;
        public LabelId Hitbox
        {
            get => hitbox ?? new LabelId(-1);
            set => hitbox = value;
        }
        LabelId? hitbox;

        object IStandardRow.Codec =>
            new Codec<Struck>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Normal);
            Wire.Put(at + 64, WeaponPrefab);
            Wire.Put(at + 68, Hitbox);
        }
        internal static Struck Get(IntPtr at) => new Struck
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
            Normal = Wire.GetVec3(at + 40),
            WeaponPrefab = new Prefab(Wire.GetInt(at + 64)),
            Hitbox = new LabelId(Wire.GetInt(at + 68)),
        };
    }

    /// <summary>A sphere, a capsule or a box that shots strike, within its entity's collider or outside it. A shot
    /// whose line passes through it has its damage multiplied.</summary>
    public partial struct Hitbox : IStandardRow
    {
        /// <summary>None for the entity's own frame.</summary>
        public LabelId Socket
        {
            get => socket ?? new LabelId(-1);
            set => socket = value;
        }
        LabelId? socket;
        public Vec3 Position;
        public Fixed Radius;
        public Fixed Multiplier
        {
            get => multiplier ?? 1;
            set => multiplier = value;
        }
        Fixed? multiplier;
        /// <summary>For the events.</summary>
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public Standard.ShapeKind Shape;
        /// <summary>If false, nothing strikes it and it makes no limb: it is a blade, which only hurts.</summary>
        public bool Target
        {
            get => target ?? true;
            set => target = value;
        }
        bool? target;
        /// <summary>This, `radius` and `size` are as in a Collider.</summary>
        public Fixed Height;
        public Vec3 Size;
        public Quat Rotation
        {
            get => rotation ?? new Quat(0, 0, 0, 1);
            set => rotation = value;
        }
        Quat? rotation;

        object IStandardRow.Codec =>
            new Codec<Hitbox>(120, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Socket);
            Wire.Put(at + 8, Position);
            Wire.Put(at + 32, Radius);
            Wire.Put(at + 40, Multiplier);
            Wire.Put(at + 48, Name);
            Wire.Put(at + 52, (byte)Shape);
            Wire.Put(at + 53, Target);
            Wire.Put(at + 56, Height);
            Wire.Put(at + 64, Size);
            Wire.Put(at + 88, Rotation);
        }
        internal static Hitbox Get(IntPtr at) => new Hitbox
        {
            Socket = new LabelId(Wire.GetInt(at + 0)),
            Position = Wire.GetVec3(at + 8),
            Radius = Wire.GetFixed(at + 32),
            Multiplier = Wire.GetFixed(at + 40),
            Name = new LabelId(Wire.GetInt(at + 48)),
            Shape = (Standard.ShapeKind)Wire.GetByte(at + 52),
            Target = Wire.GetBool(at + 53),
            Height = Wire.GetFixed(at + 56),
            Size = Wire.GetVec3(at + 64),
            Rotation = Wire.GetQuat(at + 88),
        };
    }

    /// <summary>The component "hitboxes". If a shot's line crosses several hitboxes, of its victim or of its parts, the
    /// first that it enters counts.</summary>
    public partial struct Hitboxes : IStandardRow
    {
        public Standard.Hitbox[] All;

        object IStandardRow.Codec =>
            new Codec<Hitboxes>(1928, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, All, 8, 120, 16, (p, v) => v.Put(p));
        }
        internal static Hitboxes Get(IntPtr at) => new Hitboxes
        {
            All = Wire.GetList(at + 0, 8, 120, p => Standard.Hitbox.Get(p)),
        };
    }

    public partial struct ItemStack : IStandardRow
    {
        public LabelId Item
        {
            get => item ?? new LabelId(-1);
            set => item = value;
        }
        LabelId? item;
        public int Count
        {
            get => count ?? 1;
            set => count = value;
        }
        int? count;

        object IStandardRow.Codec =>
            new Codec<ItemStack>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Item);
            Wire.Put(at + 4, Count);
        }
        internal static ItemStack Get(IntPtr at) => new ItemStack
        {
            Item = new LabelId(Wire.GetInt(at + 0)),
            Count = Wire.GetInt(at + 4),
        };
    }

    /// <summary>The component "inventory". Its weapons are entities of their own, in its sockets "hand" and "holster".
    /// Change it with the functions below.</summary>
    public partial struct Inventory : IStandardRow
    {
        public Entity[] Carried { get; private set; }
        public Standard.ItemStack[] Items;
        /// <summary>An index into `carried`.</summary>
        public uint InHand { get; private set; }
        public bool SwitchHeld { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Inventory>(152, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Carried, 8, 8, 8, (p, v) => Wire.Put(p, v));
            Wire.PutList(at + 72, Items, 8, 8, 8, (p, v) => v.Put(p));
            Wire.Put(at + 144, InHand);
            Wire.Put(at + 148, SwitchHeld);
        }
        internal static Inventory Get(IntPtr at) => new Inventory
        {
            Carried = Wire.GetList(at + 0, 8, 8, p => Wire.GetEntity(p)),
            Items = Wire.GetList(at + 72, 8, 8, p => Standard.ItemStack.Get(p)),
            InHand = Wire.GetUint(at + 144),
            SwitchHeld = Wire.GetBool(at + 148),
        };
    }

    /// <summary>The component "inventory.tuning".</summary>
    public partial struct InventoryTuning : IStandardRow
    {
        /// <summary>Seconds before the next weapon can fire.</summary>
        public Fixed SwitchTime
        {
            get => switchTime ?? Fixed.FromRaw(1073741824);
            set => switchTime = value;
        }
        Fixed? switchTime;
        /// <summary>What it starts with; the first is in hand.</summary>
        public Prefab[] Weapons;
        /// <summary>At death, this is spawned as a Pickup for the weapon in hand, and for each stack.</summary>
        public Prefab Drop
        {
            get => drop ?? new Prefab(-1);
            set => drop = value;
        }
        Prefab? drop;
        public int MaxStack
        {
            get => maxStack ?? 99;
            set => maxStack = value;
        }
        int? maxStack;

        object IStandardRow.Codec =>
            new Codec<InventoryTuning>(56, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, SwitchTime);
            Wire.PutList(at + 8, Weapons, 4, 4, 8, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 44, Drop);
            Wire.Put(at + 48, MaxStack);
        }
        internal static InventoryTuning Get(IntPtr at) => new InventoryTuning
        {
            SwitchTime = Wire.GetFixed(at + 0),
            Weapons = Wire.GetList(at + 8, 4, 4, p => new Prefab(Wire.GetInt(p))),
            Drop = new Prefab(Wire.GetInt(at + 44)),
            MaxStack = Wire.GetInt(at + 48),
        };
    }

    /// <summary>The command "join". A command: spawns a character at the next free spawn point, for a player who has no
    /// character.</summary>
    public partial struct Join : IStandardRow
    {
        /// <summary>A team that has a spawn point. By default the smallest such team, if there are any.</summary>
        public LabelId Team
        {
            get => team ?? new LabelId(-1);
            set => team = value;
        }
        LabelId? team;
        /// <summary>One of Match::characters. By default, and in place of any other, Match::player or else the first of
        /// those.</summary>
        public Prefab Character
        {
            get => character ?? new Prefab(-1);
            set => character = value;
        }
        Prefab? character;

        object IStandardRow.Codec =>
            new Codec<Join>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Team);
            Wire.Put(at + 4, Character);
        }
        internal static Join Get(IntPtr at) => new Join
        {
            Team = new LabelId(Wire.GetInt(at + 0)),
            Character = new Prefab(Wire.GetInt(at + 4)),
        };
    }

    /// <summary>The event "joined".</summary>
    public partial struct Joined : IStandardRow
    {
        public Entity Entity;
        public uint Player;

        object IStandardRow.Codec =>
            new Codec<Joined>(12, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Player);
        }
        internal static Joined Get(IntPtr at) => new Joined
        {
            Entity = Wire.GetEntity(at + 0),
            Player = Wire.GetUint(at + 8),
        };
    }

    public enum JointKind : byte { Fixed, Ball, Hinge, Slider, Distance, Spring }

    /// <summary>The component "joint". Joins a body to another entity, or to the world, as they are when the joint is
    /// added. A game may change everything from `limits` on at any time; for the rest, remove the joint and add it
    /// again.</summary>
    public partial struct Joint : IStandardRow
    {
        /// <summary>By default the joint's own entity.</summary>
        public Entity Body;
        /// <summary>By default the world.</summary>
        public Entity To;
        /// <summary>In the frame of the joint's own entity, as is `axis`.</summary>
        public Vec3 Anchor;
        public Vec3 Axis
        {
            get => axis ?? new Vec3(0, 0, 1);
            set => axis = value;
        }
        Vec3? axis;
        /// <summary>The far end of a distance joint or a spring, in the frame of `to`.</summary>
        public Vec3 ToAnchor;
        public Standard.JointKind Kind;
        /// <summary>Whether the two still collide.</summary>
        public bool Collide;
        /// <summary>The least and the greatest position; none leaves it free.</summary>
        public Fixed[] Limits;
        /// <summary>Degrees by which a ball joint's axis may lean.</summary>
        public Fixed Cone
        {
            get => cone ?? 180;
            set => cone = value;
        }
        Fixed? cone;
        /// <summary>The position that its spring seeks, or a rod's length. A length of 0 means the initial
        /// length.</summary>
        public Fixed Rest;
        /// <summary>Of that spring, in hertz; 0 for none.</summary>
        public Fixed Frequency;
        /// <summary>Of that spring: 1 is critical.</summary>
        public Fixed Damping;
        /// <summary>Degrees or metres a second.</summary>
        public Fixed MotorSpeed;
        /// <summary>The motor's maximum, in newton metres or newtons. With no speed it acts as friction.</summary>
        public Fixed MotorForce;
        /// <summary>Newtons; 0 for never.</summary>
        public Fixed BreakForce;
        /// <summary>Newton metres; 0 for never.</summary>
        public Fixed BreakTorque;
        public Fixed Position { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Joint>(192, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Body);
            Wire.Put(at + 8, To);
            Wire.Put(at + 16, Anchor);
            Wire.Put(at + 40, Axis);
            Wire.Put(at + 64, ToAnchor);
            Wire.Put(at + 88, (byte)Kind);
            Wire.Put(at + 89, Collide);
            Wire.PutList(at + 96, Limits, 8, 8, 2, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 120, Cone);
            Wire.Put(at + 128, Rest);
            Wire.Put(at + 136, Frequency);
            Wire.Put(at + 144, Damping);
            Wire.Put(at + 152, MotorSpeed);
            Wire.Put(at + 160, MotorForce);
            Wire.Put(at + 168, BreakForce);
            Wire.Put(at + 176, BreakTorque);
            Wire.Put(at + 184, Position);
        }
        internal static Joint Get(IntPtr at) => new Joint
        {
            Body = Wire.GetEntity(at + 0),
            To = Wire.GetEntity(at + 8),
            Anchor = Wire.GetVec3(at + 16),
            Axis = Wire.GetVec3(at + 40),
            ToAnchor = Wire.GetVec3(at + 64),
            Kind = (Standard.JointKind)Wire.GetByte(at + 88),
            Collide = Wire.GetBool(at + 89),
            Limits = Wire.GetList(at + 96, 8, 8, p => Wire.GetFixed(p)),
            Cone = Wire.GetFixed(at + 120),
            Rest = Wire.GetFixed(at + 128),
            Frequency = Wire.GetFixed(at + 136),
            Damping = Wire.GetFixed(at + 144),
            MotorSpeed = Wire.GetFixed(at + 152),
            MotorForce = Wire.GetFixed(at + 160),
            BreakForce = Wire.GetFixed(at + 168),
            BreakTorque = Wire.GetFixed(at + 176),
            Position = Wire.GetFixed(at + 184),
        };
    }

    /// <summary>The event "joint_broke". The Joint of `entity` has been removed, because it bore too much or one of its
    /// ends is gone.</summary>
    public partial struct JointBroke : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<JointBroke>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static JointBroke Get(IntPtr at) => new JointBroke
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The event "jumped".</summary>
    public partial struct Jumped : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<Jumped>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static Jumped Get(IntPtr at) => new Jumped
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The event "landed".</summary>
    public partial struct Landed : IStandardRow
    {
        public Entity Entity;
        /// <summary>Downwards, as it came down.</summary>
        public Fixed Speed;

        object IStandardRow.Codec =>
            new Codec<Landed>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Speed);
        }
        internal static Landed Get(IntPtr at) => new Landed
        {
            Entity = Wire.GetEntity(at + 0),
            Speed = Wire.GetFixed(at + 8),
        };
    }

    /// <summary>The command "leave". A command: despawns the player's characters.</summary>
    public partial struct Leave : IStandardRow
    {

        object IStandardRow.Codec =>
            new Codec<Leave>(0, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
        }
        internal static Leave Get(IntPtr at) => new Leave
        {
        };
    }

    /// <summary>The event "left".</summary>
    public partial struct Left : IStandardRow
    {
        public Entity Entity;
        public uint Player;

        object IStandardRow.Codec =>
            new Codec<Left>(12, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Player);
        }
        internal static Left Get(IntPtr at) => new Left
        {
            Entity = Wire.GetEntity(at + 0),
            Player = Wire.GetUint(at + 8),
        };
    }

    /// <summary>The event "left_vehicle". Emitted whenever a character leaves a seat, even if the character or the
    /// vehicle has despawned.</summary>
    public partial struct LeftVehicle : IStandardRow
    {
        public Entity Entity;
        public Entity Vehicle;

        object IStandardRow.Codec =>
            new Codec<LeftVehicle>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Vehicle);
        }
        internal static LeftVehicle Get(IntPtr at) => new LeftVehicle
        {
            Entity = Wire.GetEntity(at + 0),
            Vehicle = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The event "left_world". The entity went beyond limits::position. It despawns in the same
    /// tick.</summary>
    public partial struct LeftWorld : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<LeftWorld>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static LeftWorld Get(IntPtr at) => new LeftWorld
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "lifetime". Despawns its entity when it runs out.</summary>
    public partial struct Lifetime : IStandardRow
    {
        public Ticks Left;

        object IStandardRow.Codec =>
            new Codec<Lifetime>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Left);
        }
        internal static Lifetime Get(IntPtr at) => new Lifetime
        {
            Left = Wire.GetTicks(at + 0),
        };
    }

    /// <summary>The event "lost_sight".</summary>
    public partial struct LostSight : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<LostSight>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static LostSight Get(IntPtr at) => new LostSight
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    public partial struct TeamScore : IStandardRow
    {
        public LabelId Team
        {
            get => team ?? new LabelId(-1);
            set => team = value;
        }
        LabelId? team;
        public int Points;

        object IStandardRow.Codec =>
            new Codec<TeamScore>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Team);
            Wire.Put(at + 4, Points);
        }
        internal static TeamScore Get(IntPtr at) => new TeamScore
        {
            Team = new LabelId(Wire.GetInt(at + 0)),
            Points = Wire.GetInt(at + 4),
        };
    }

    /// <summary>The singleton "match". A scene's [singleton.match]. A game may change it.</summary>
    public partial struct Match : IStandardRow
    {
        /// <summary>0 for none, as for `score_limit`.</summary>
        public Ticks TimeLimit;
        /// <summary>Of a team, or of anyone without one.</summary>
        public int ScoreLimit;
        public int KillPoints
        {
            get => killPoints ?? 1;
            set => killPoints = value;
        }
        int? killPoints;
        /// <summary>For killing oneself or an ally.</summary>
        public int BlunderPoints
        {
            get => blunderPoints ?? -1;
            set => blunderPoints = value;
        }
        int? blunderPoints;
        /// <summary>The character of whoever joins.</summary>
        public Prefab Player
        {
            get => player ?? new Prefab(-1);
            set => player = value;
        }
        Prefab? player;
        public Standard.TeamScore[] Teams { get; private set; }
        public bool FriendlyFire;
        public bool Ended { get; private set; }
        /// <summary>Whether a bot plays the character of a player who is not connected.</summary>
        public bool StandIn;
        public bool BetweenRounds { get; private set; }
        /// <summary>Seconds from the end of a round to the start of the next.</summary>
        public Fixed RoundDelay
        {
            get => roundDelay ?? 3;
            set => roundDelay = value;
        }
        Fixed? roundDelay;
        /// <summary>How many are played, each to the limits. 0 for no end.</summary>
        public int Rounds
        {
            get => rounds ?? 1;
            set => rounds = value;
        }
        int? rounds;
        public int Round
        {
            get => round ?? 1;
            private set => round = value;
        }
        int? round;
        /// <summary>The round's first tick.</summary>
        public long RoundStart { get; private set; }
        public Ticks DelayLeft { get; private set; }
        /// <summary>What a Join may ask for besides `player`.</summary>
        public Prefab[] Characters;
        /// <summary>Seconds: the most that a shot is rewound by LagCompensation.</summary>
        public Fixed MaxLag;

        object IStandardRow.Codec =>
            new Codec<Match>(344, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, TimeLimit);
            Wire.Put(at + 8, ScoreLimit);
            Wire.Put(at + 12, KillPoints);
            Wire.Put(at + 16, BlunderPoints);
            Wire.Put(at + 20, Player);
            Wire.PutList(at + 24, Teams, 8, 8, 16, (p, v) => v.Put(p));
            Wire.Put(at + 160, FriendlyFire);
            Wire.Put(at + 161, Ended);
            Wire.Put(at + 162, StandIn);
            Wire.Put(at + 163, BetweenRounds);
            Wire.Put(at + 168, RoundDelay);
            Wire.Put(at + 176, Rounds);
            Wire.Put(at + 180, Round);
            Wire.Put(at + 184, RoundStart);
            Wire.Put(at + 192, DelayLeft);
            Wire.PutList(at + 200, Characters, 4, 4, 32, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 336, MaxLag);
        }
        internal static Match Get(IntPtr at) => new Match
        {
            TimeLimit = Wire.GetTicks(at + 0),
            ScoreLimit = Wire.GetInt(at + 8),
            KillPoints = Wire.GetInt(at + 12),
            BlunderPoints = Wire.GetInt(at + 16),
            Player = new Prefab(Wire.GetInt(at + 20)),
            Teams = Wire.GetList(at + 24, 8, 8, p => Standard.TeamScore.Get(p)),
            FriendlyFire = Wire.GetBool(at + 160),
            Ended = Wire.GetBool(at + 161),
            StandIn = Wire.GetBool(at + 162),
            BetweenRounds = Wire.GetBool(at + 163),
            RoundDelay = Wire.GetFixed(at + 168),
            Rounds = Wire.GetInt(at + 176),
            Round = Wire.GetInt(at + 180),
            RoundStart = Wire.GetLong(at + 184),
            DelayLeft = Wire.GetTicks(at + 192),
            Characters = Wire.GetList(at + 200, 4, 4, p => new Prefab(Wire.GetInt(p))),
            MaxLag = Wire.GetFixed(at + 336),
        };
    }

    public partial struct Standing : IStandardRow
    {
        public Entity Entity;
        public LabelId Team
        {
            get => team ?? new LabelId(-1);
            set => team = value;
        }
        LabelId? team;
        public int Points;
        public int Kills;
        public int Deaths;

        object IStandardRow.Codec =>
            new Codec<Standing>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Team);
            Wire.Put(at + 12, Points);
            Wire.Put(at + 16, Kills);
            Wire.Put(at + 20, Deaths);
        }
        internal static Standing Get(IntPtr at) => new Standing
        {
            Entity = Wire.GetEntity(at + 0),
            Team = new LabelId(Wire.GetInt(at + 8)),
            Points = Wire.GetInt(at + 12),
            Kills = Wire.GetInt(at + 16),
            Deaths = Wire.GetInt(at + 20),
        };
    }

    /// <summary>The event "match_ended". Emitted once. The world goes on afterwards.</summary>
    public partial struct MatchEnded : IStandardRow
    {
        /// <summary>The winner; none if a team has won, or in a draw.</summary>
        public Entity Entity;
        public LabelId Team
        {
            get => team ?? new LabelId(-1);
            set => team = value;
        }
        LabelId? team;
        public Standard.TeamScore[] Teams;
        public Standard.Standing[] Scores;

        object IStandardRow.Codec =>
            new Codec<MatchEnded>(6304, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Team);
            Wire.PutList(at + 16, Teams, 8, 8, 16, (p, v) => v.Put(p));
            Wire.PutList(at + 152, Scores, 8, 24, 256, (p, v) => v.Put(p));
        }
        internal static MatchEnded Get(IntPtr at) => new MatchEnded
        {
            Entity = Wire.GetEntity(at + 0),
            Team = new LabelId(Wire.GetInt(at + 8)),
            Teams = Wire.GetList(at + 16, 8, 8, p => Standard.TeamScore.Get(p)),
            Scores = Wire.GetList(at + 152, 8, 24, p => Standard.Standing.Get(p)),
        };
    }

    /// <summary>The event "modifier_ended".</summary>
    public partial struct ModifierEnded : IStandardRow
    {
        public Entity Entity;
        public LabelId Attribute
        {
            get => attribute ?? new LabelId(-1);
            set => attribute = value;
        }
        LabelId? attribute;
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;

        object IStandardRow.Codec =>
            new Codec<ModifierEnded>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Attribute);
            Wire.Put(at + 12, Name);
        }
        internal static ModifierEnded Get(IntPtr at) => new ModifierEnded
        {
            Entity = Wire.GetEntity(at + 0),
            Attribute = new LabelId(Wire.GetInt(at + 8)),
            Name = new LabelId(Wire.GetInt(at + 12)),
        };
    }

    /// <summary>The component "modifiers". Multipliers on the speed, jump and gravity of one character, projectile or
    /// body. Add it and remove it at any time.</summary>
    public partial struct Modifiers : IStandardRow
    {
        /// <summary>Of a character, in every mode.</summary>
        public Fixed Speed
        {
            get => speed ?? 1;
            set => speed = value;
        }
        Fixed? speed;
        public Fixed Jump
        {
            get => jump ?? 1;
            set => jump = value;
        }
        Fixed? jump;
        public Fixed Gravity
        {
            get => gravity ?? 1;
            set => gravity = value;
        }
        Fixed? gravity;

        object IStandardRow.Codec =>
            new Codec<Modifiers>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Speed);
            Wire.Put(at + 8, Jump);
            Wire.Put(at + 16, Gravity);
        }
        internal static Modifiers Get(IntPtr at) => new Modifiers
        {
            Speed = Wire.GetFixed(at + 0),
            Jump = Wire.GetFixed(at + 8),
            Gravity = Wire.GetFixed(at + 16),
        };
    }

    /// <summary>The component "navigation". Changes the defaults for a whole scene, from any one of its
    /// entities.</summary>
    public partial struct NavigationSettings : IStandardRow
    {
        /// <summary>The highest ledge that a path walks off, in metres.</summary>
        public Fixed MaxDrop
        {
            get => maxDrop ?? 3;
            set => maxDrop = value;
        }
        Fixed? maxDrop;
        /// <summary>Steps of searching in a tick, for all units together.</summary>
        public uint Budget
        {
            get => budget ?? 4000;
            set => budget = value;
        }
        uint? budget;
        /// <summary>The widest gap that a path jumps, in metres, for a character that can.</summary>
        public Fixed MaxJump
        {
            get => maxJump ?? 4;
            set => maxJump = value;
        }
        Fixed? maxJump;

        object IStandardRow.Codec =>
            new Codec<NavigationSettings>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, MaxDrop);
            Wire.Put(at + 8, Budget);
            Wire.Put(at + 16, MaxJump);
        }
        internal static NavigationSettings Get(IntPtr at) => new NavigationSettings
        {
            MaxDrop = Wire.GetFixed(at + 0),
            Budget = Wire.GetUint(at + 8),
            MaxJump = Wire.GetFixed(at + 16),
        };
    }

    public enum OrderStatus : byte { Idle, Planning, Moving, Arrived, NoPath }

    /// <summary>The event "no_path". Emitted once when a unit cannot get to where it was sent.</summary>
    public partial struct NoPath : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<NoPath>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static NoPath Get(IntPtr at) => new NoPath
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "noise". The last noise that its entity made; of several in a tick, the loudest.
    /// make_noise adds this component.</summary>
    public partial struct NoiseEmitter : IStandardRow
    {
        /// <summary>The loudness that a character has twice a second while it walks upright.</summary>
        public Fixed Footsteps;
        public Fixed Loudness { get; private set; }
        public long Tick
        {
            get => tick ?? -1;
            private set => tick = value;
        }
        long? tick;

        object IStandardRow.Codec =>
            new Codec<NoiseEmitter>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Footsteps);
            Wire.Put(at + 8, Loudness);
            Wire.Put(at + 16, Tick);
        }
        internal static NoiseEmitter Get(IntPtr at) => new NoiseEmitter
        {
            Footsteps = Wire.GetFixed(at + 0),
            Loudness = Wire.GetFixed(at + 8),
            Tick = Wire.GetLong(at + 16),
        };
    }

    /// <summary>The component "obstacle". Paths go round this entity's collider, wherever it is, while the Obstacle and
    /// the Collider are enabled.</summary>
    public partial struct Obstacle : IStandardRow
    {

        object IStandardRow.Codec =>
            new Codec<Obstacle>(0, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
        }
        internal static Obstacle Get(IntPtr at) => new Obstacle
        {
        };
    }

    public enum OrderAction : byte { Move, Aim, Fire, Stop }

    /// <summary>The command "order". The standard command: changes the Orders of a squad and of listed units, as far as
    /// its player may command them.</summary>
    public partial struct Order : IStandardRow
    {
        public Standard.OrderAction Action;
        public LabelId Squad
        {
            get => squad ?? new LabelId(-1);
            set => squad = value;
        }
        LabelId? squad;
        public Entity[] Units;
        /// <summary>With none, the order is about `point`.</summary>
        public Entity Target;
        public Vec3 Point;
        public Fixed Within;

        object IStandardRow.Codec =>
            new Codec<Order>(568, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, (byte)Action);
            Wire.Put(at + 4, Squad);
            Wire.PutList(at + 8, Units, 8, 8, 64, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 528, Target);
            Wire.Put(at + 536, Point);
            Wire.Put(at + 560, Within);
        }
        internal static Order Get(IntPtr at) => new Order
        {
            Action = (Standard.OrderAction)Wire.GetByte(at + 0),
            Squad = new LabelId(Wire.GetInt(at + 4)),
            Units = Wire.GetList(at + 8, 8, 8, p => Wire.GetEntity(p)),
            Target = Wire.GetEntity(at + 528),
            Point = Wire.GetVec3(at + 536),
            Within = Wire.GetFixed(at + 560),
        };
    }

    /// <summary>The component "orders". Drives a character through its Controls. Write any field but `status` at any
    /// time. If an entity or a prefab of a scene has Orders, loading bakes a navmesh for that character's size and
    /// movement limits.</summary>
    public partial struct Orders : IStandardRow
    {
        public Standard.Target MoveTo;
        /// <summary>With none, it faces the way that it goes.</summary>
        public Standard.Target AimAt;
        /// <summary>It has arrived when this many metres of its path are left.</summary>
        public Fixed Within;
        /// <summary>Degrees a second, of yaw and of pitch.</summary>
        public Fixed TurnRate
        {
            get => turnRate ?? 360;
            set => turnRate = value;
        }
        Fixed? turnRate;
        /// <summary>Holds `fire` down while the aim is on `aim_at`.</summary>
        public bool Fire;
        public Standard.OrderStatus Status { get; private set; }
        /// <summary>The only player whose Order commands it obeys. With -1: its own player, nobody if it is a bot, or
        /// else anyone.</summary>
        public short Owner
        {
            get => owner ?? -1;
            set => owner = value;
        }
        short? owner;
        /// <summary>For an Order to choose it by.</summary>
        public LabelId Squad
        {
            get => squad ?? new LabelId(-1);
            set => squad = value;
        }
        LabelId? squad;

        object IStandardRow.Codec =>
            new Codec<Orders>(104, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            MoveTo.Put(at + 0);
            AimAt.Put(at + 40);
            Wire.Put(at + 80, Within);
            Wire.Put(at + 88, TurnRate);
            Wire.Put(at + 96, Fire);
            Wire.Put(at + 97, (byte)Status);
            Wire.Put(at + 98, Owner);
            Wire.Put(at + 100, Squad);
        }
        internal static Orders Get(IntPtr at) => new Orders
        {
            MoveTo = Standard.Target.Get(at + 0),
            AimAt = Standard.Target.Get(at + 40),
            Within = Wire.GetFixed(at + 80),
            TurnRate = Wire.GetFixed(at + 88),
            Fire = Wire.GetBool(at + 96),
            Status = (Standard.OrderStatus)Wire.GetByte(at + 97),
            Owner = Wire.GetShort(at + 98),
            Squad = new LabelId(Wire.GetInt(at + 100)),
        };
    }

    /// <summary>The event "overflowed". A row of `table` did not fit and was dropped; for "identity", a spawn. At most
    /// once a tick for each table.</summary>
    public partial struct Overflowed : IStandardRow
    {
        public TableId Table
        {
            get => table ?? new TableId(-1);
            set => table = value;
        }
        TableId? table;

        object IStandardRow.Codec =>
            new Codec<Overflowed>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Table);
        }
        internal static Overflowed Get(IntPtr at) => new Overflowed
        {
            Table = new TableId(Wire.GetInt(at + 0)),
        };
    }

    /// <summary>The list "overlap". The queue "overlap". A row of `world.list&lt;Overlap&gt;()`: a pair between its
    /// Entered and its Exited. The list is sorted.</summary>
    public partial struct Overlap : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Overlap>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Overlap Get(IntPtr at) => new Overlap
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The component "parent". Makes its entity follow a parent, in the same tick. Nothing else moves it
    /// meanwhile. In a scene, the entity's position and rotation are then relative to the parent, and its scale is
    /// multiplied by the parent's.</summary>
    public partial struct Attachment : IStandardRow
    {
        /// <summary>The parent.</summary>
        public Entity Entity;
        /// <summary>Of the parent; none for its origin.</summary>
        public LabelId Socket
        {
            get => socket ?? new LabelId(-1);
            set => socket = value;
        }
        LabelId? socket;
        /// <summary>When the parent despawns, the child is detached instead of despawning too.</summary>
        public bool Outlives;
        /// <summary>In the socket's frame, before the parent's scale. A game may change it.</summary>
        public Placement Local
        {
            get => local ?? new Placement(new Vec3(0, 0, 0), new Quat(0, 0, 0, 1));
            private set => local = value;
        }
        Placement? local;

        object IStandardRow.Codec =>
            new Codec<Attachment>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Socket);
            Wire.Put(at + 12, Outlives);
            Wire.Put(at + 16, Local);
        }
        internal static Attachment Get(IntPtr at) => new Attachment
        {
            Entity = Wire.GetEntity(at + 0),
            Socket = new LabelId(Wire.GetInt(at + 8)),
            Outlives = Wire.GetBool(at + 12),
            Local = Wire.GetPlacement(at + 16),
        };
    }

    /// <summary>The event "picked_up".</summary>
    public partial struct PickedUp : IStandardRow
    {
        public Entity Entity;
        /// <summary>The pickup.</summary>
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<PickedUp>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static PickedUp Get(IntPtr at) => new PickedUp
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The component "pickup". Goes to the nearest living character that comes within `radius` and has a use
    /// for any of it.</summary>
    public partial struct Pickup : IStandardRow
    {
        /// <summary>To the character's capsule.</summary>
        public Fixed Radius
        {
            get => radius ?? Fixed.FromRaw(3006477107);
            set => radius = value;
        }
        Fixed? radius;
        /// <summary>The delay until it comes back after being taken. With 0 it despawns.</summary>
        public Ticks Returns;
        /// <summary>Ticks left until it is back.</summary>
        public Ticks Away { get; private set; }
        public int Health;
        public int Armour;
        /// <summary>Given to a taker who doesn't have it.</summary>
        public Prefab Weapon
        {
            get => weapon ?? new Prefab(-1);
            set => weapon = value;
        }
        Prefab? weapon;
        /// <summary>For `weapon` if the taker already has it; if `weapon` is none, for the weapon in hand.</summary>
        public int Ammo;
        public LabelId Item
        {
            get => item ?? new LabelId(-1);
            set => item = value;
        }
        LabelId? item;
        public int Count
        {
            get => count ?? 1;
            set => count = value;
        }
        int? count;
        public LabelId Sound
        {
            get => sound ?? new LabelId(-1);
            set => sound = value;
        }
        LabelId? sound;
        /// <summary>If true, a new `weapon` comes with `ammo` rounds and no more.</summary>
        public bool Dropped { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Pickup>(56, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Radius);
            Wire.Put(at + 8, Returns);
            Wire.Put(at + 16, Away);
            Wire.Put(at + 24, Health);
            Wire.Put(at + 28, Armour);
            Wire.Put(at + 32, Weapon);
            Wire.Put(at + 36, Ammo);
            Wire.Put(at + 40, Item);
            Wire.Put(at + 44, Count);
            Wire.Put(at + 48, Sound);
            Wire.Put(at + 52, Dropped);
        }
        internal static Pickup Get(IntPtr at) => new Pickup
        {
            Radius = Wire.GetFixed(at + 0),
            Returns = Wire.GetTicks(at + 8),
            Away = Wire.GetTicks(at + 16),
            Health = Wire.GetInt(at + 24),
            Armour = Wire.GetInt(at + 28),
            Weapon = new Prefab(Wire.GetInt(at + 32)),
            Ammo = Wire.GetInt(at + 36),
            Item = new LabelId(Wire.GetInt(at + 40)),
            Count = Wire.GetInt(at + 44),
            Sound = new LabelId(Wire.GetInt(at + 48)),
            Dropped = Wire.GetBool(at + 52),
        };
    }

    /// <summary>The event "pickup_returned".</summary>
    public partial struct PickupReturned : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<PickupReturned>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static PickupReturned Get(IntPtr at) => new PickupReturned
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "plane". `forward` is the throttle, `up` lifts the nose, and `right` rolls and yaws
    /// it.</summary>
    public partial struct Plane : IStandardRow
    {
        /// <summary>The wing's angle of attack in the last tick. Beyond the stall angle, it has stalled.</summary>
        public Fixed Attack { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Plane>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Attack);
        }
        internal static Plane Get(IntPtr at) => new Plane
        {
            Attack = Wire.GetFixed(at + 0),
        };
    }

    /// <summary>The component "plane.tuning".</summary>
    public partial struct PlaneTuning : IStandardRow
    {
        /// <summary>Its thrust over its mass.</summary>
        public Fixed Acceleration
        {
            get => acceleration ?? 5;
            set => acceleration = value;
        }
        Fixed? acceleration;
        /// <summary>Square metres.</summary>
        public Fixed WingArea
        {
            get => wingArea ?? 25;
            set => wingArea = value;
        }
        Fixed? wingArea;
        /// <summary>Kilograms a cubic metre.</summary>
        public Fixed AirDensity
        {
            get => airDensity ?? Fixed.FromRaw(5261334938);
            set => airDensity = value;
        }
        Fixed? airDensity;
        /// <summary>The lift coefficient for each degree of angle of attack.</summary>
        public Fixed Lift
        {
            get => lift ?? Fixed.FromRaw(429496730);
            set => lift = value;
        }
        Fixed? lift;
        /// <summary>The angle of attack when it flies along its +X.</summary>
        public Fixed Incidence
        {
            get => incidence ?? 4;
            set => incidence = value;
        }
        Fixed? incidence;
        public Fixed StallAngle
        {
            get => stallAngle ?? 15;
            set => stallAngle = value;
        }
        Fixed? stallAngle;
        /// <summary>The coefficient, at no angle of attack.</summary>
        public Fixed Drag
        {
            get => drag ?? Fixed.FromRaw(343597384);
            set => drag = value;
        }
        Fixed? drag;
        /// <summary>Degrees a second that its nose turns into the wind, for each degree that it is off.</summary>
        public Fixed Stability
        {
            get => stability ?? 3;
            set => stability = value;
        }
        Fixed? stability;
        public Fixed PitchRate
        {
            get => pitchRate ?? 60;
            set => pitchRate = value;
        }
        Fixed? pitchRate;
        public Fixed RollRate
        {
            get => rollRate ?? 90;
            set => rollRate = value;
        }
        Fixed? rollRate;
        public Fixed YawRate
        {
            get => yawRate ?? 15;
            set => yawRate = value;
        }
        Fixed? yawRate;
        /// <summary>Below this airspeed, control and stability fade with its square.</summary>
        public Fixed ControlSpeed
        {
            get => controlSpeed ?? 25;
            set => controlSpeed = value;
        }
        Fixed? controlSpeed;

        object IStandardRow.Codec =>
            new Codec<PlaneTuning>(96, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Acceleration);
            Wire.Put(at + 8, WingArea);
            Wire.Put(at + 16, AirDensity);
            Wire.Put(at + 24, Lift);
            Wire.Put(at + 32, Incidence);
            Wire.Put(at + 40, StallAngle);
            Wire.Put(at + 48, Drag);
            Wire.Put(at + 56, Stability);
            Wire.Put(at + 64, PitchRate);
            Wire.Put(at + 72, RollRate);
            Wire.Put(at + 80, YawRate);
            Wire.Put(at + 88, ControlSpeed);
        }
        internal static PlaneTuning Get(IntPtr at) => new PlaneTuning
        {
            Acceleration = Wire.GetFixed(at + 0),
            WingArea = Wire.GetFixed(at + 8),
            AirDensity = Wire.GetFixed(at + 16),
            Lift = Wire.GetFixed(at + 24),
            Incidence = Wire.GetFixed(at + 32),
            StallAngle = Wire.GetFixed(at + 40),
            Drag = Wire.GetFixed(at + 48),
            Stability = Wire.GetFixed(at + 56),
            PitchRate = Wire.GetFixed(at + 64),
            RollRate = Wire.GetFixed(at + 72),
            YawRate = Wire.GetFixed(at + 80),
            ControlSpeed = Wire.GetFixed(at + 88),
        };
    }

    /// <summary>The component "projectile". Flies with its Velocity under gravity. If its collider is on the default
    /// channel `world`, it is moved to `projectile`. Without a collider it is a point, which other projectiles miss. If
    /// it stops on something that moves, it is attached to that. If it stops on the level, it flies again when it is
    /// given a velocity.</summary>
    public partial struct Projectile : IStandardRow
    {
        /// <summary>It passes through its owner until it has got clear.</summary>
        public Entity Owner;
        /// <summary>To home on.</summary>
        public Entity Target;
        /// <summary>Once it has stopped.</summary>
        public Entity RestsOn { get; private set; }
        public bool Stopped { get; private set; }
        public bool ClearOfOwner { get; private set; }
        /// <summary>True only within a tick, once it has made its move.</summary>
        public bool Flown { get; private set; }
        /// <summary>The prefab of the weapon that fired it.</summary>
        public Prefab Weapon
        {
            get => weapon ?? new Prefab(-1);
            private set => weapon = value;
        }
        Prefab? weapon;

        object IStandardRow.Codec =>
            new Codec<Projectile>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Owner);
            Wire.Put(at + 8, Target);
            Wire.Put(at + 16, RestsOn);
            Wire.Put(at + 24, Stopped);
            Wire.Put(at + 25, ClearOfOwner);
            Wire.Put(at + 26, Flown);
            Wire.Put(at + 28, Weapon);
        }
        internal static Projectile Get(IntPtr at) => new Projectile
        {
            Owner = Wire.GetEntity(at + 0),
            Target = Wire.GetEntity(at + 8),
            RestsOn = Wire.GetEntity(at + 16),
            Stopped = Wire.GetBool(at + 24),
            ClearOfOwner = Wire.GetBool(at + 25),
            Flown = Wire.GetBool(at + 26),
            Weapon = new Prefab(Wire.GetInt(at + 28)),
        };
    }

    /// <summary>The component "projectile.tuning".</summary>
    public partial struct ProjectileTuning : IStandardRow
    {
        public Fixed GravityScale
        {
            get => gravityScale ?? 1;
            set => gravityScale = value;
        }
        Fixed? gravityScale;
        /// <summary>A bounce gives (1 - friction) * tangential - bounciness * normal.</summary>
        public Fixed Bounciness
        {
            get => bounciness ?? Fixed.FromRaw(2576980378);
            set => bounciness = value;
        }
        Fixed? bounciness;
        /// <summary>Also the tangent of the steepest slope on which it can rest.</summary>
        public Fixed Friction
        {
            get => friction ?? Fixed.FromRaw(858993459);
            set => friction = value;
        }
        Fixed? friction;
        public Fixed MaxSpeed
        {
            get => maxSpeed ?? 2000;
            set => maxSpeed = value;
        }
        Fixed? maxSpeed;
        /// <summary>It stops when a bounce leaves it slower, if the ground can hold it.</summary>
        public Fixed StopSpeed
        {
            get => stopSpeed ?? Fixed.FromRaw(214748365);
            set => stopSpeed = value;
        }
        Fixed? stopSpeed;
        /// <summary>Degrees a second at which it homes, if it has a target.</summary>
        public Fixed TurnRate
        {
            get => turnRate ?? 180;
            set => turnRate = value;
        }
        Fixed? turnRate;
        /// <summary>Kilograms, for pushing the bodies that it hits and for being pushed.</summary>
        public Fixed Mass
        {
            get => mass ?? 1;
            set => mass = value;
        }
        Fixed? mass;
        /// <summary>To each thing that it strikes or bounces off.</summary>
        public int Damage;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;
        /// <summary>If false, it stops at the first thing that it hits.</summary>
        public bool Bounce;
        /// <summary>Turns it the way that it flies.</summary>
        public bool Face;

        object IStandardRow.Codec =>
            new Codec<ProjectileTuning>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, GravityScale);
            Wire.Put(at + 8, Bounciness);
            Wire.Put(at + 16, Friction);
            Wire.Put(at + 24, MaxSpeed);
            Wire.Put(at + 32, StopSpeed);
            Wire.Put(at + 40, TurnRate);
            Wire.Put(at + 48, Mass);
            Wire.Put(at + 56, Damage);
            Wire.Put(at + 60, DamageType);
            Wire.Put(at + 64, Bounce);
            Wire.Put(at + 65, Face);
        }
        internal static ProjectileTuning Get(IntPtr at) => new ProjectileTuning
        {
            GravityScale = Wire.GetFixed(at + 0),
            Bounciness = Wire.GetFixed(at + 8),
            Friction = Wire.GetFixed(at + 16),
            MaxSpeed = Wire.GetFixed(at + 24),
            StopSpeed = Wire.GetFixed(at + 32),
            TurnRate = Wire.GetFixed(at + 40),
            Mass = Wire.GetFixed(at + 48),
            Damage = Wire.GetInt(at + 56),
            DamageType = new LabelId(Wire.GetInt(at + 60)),
            Bounce = Wire.GetBool(at + 64),
            Face = Wire.GetBool(at + 65),
        };
    }

    /// <summary>The component "protection". Its entity takes no damage until this runs out.</summary>
    public partial struct Protection : IStandardRow
    {
        public Ticks Left;

        object IStandardRow.Codec =>
            new Codec<Protection>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Left);
        }
        internal static Protection Get(IntPtr at) => new Protection
        {
            Left = Wire.GetTicks(at + 0),
        };
    }

    /// <summary>The component "radial_force". Pushes steadily away from its entity, as a Blast does once. A game may
    /// change it.</summary>
    public partial struct RadialForce : IStandardRow
    {
        public Fixed Radius;
        /// <summary>Newtons, or with `velocity_change` metres a second squared. A negative one pulls.</summary>
        public Fixed Force;
        /// <summary>An entity that the force leaves alone.</summary>
        public Entity Owner;
        public Standard.Responses Responses;
        public Standard.Falloff Falloff;
        public bool VelocityChange;
        public bool Occlusion
        {
            get => occlusion ?? true;
            set => occlusion = value;
        }
        bool? occlusion;

        object IStandardRow.Codec =>
            new Codec<RadialForce>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Radius);
            Wire.Put(at + 8, Force);
            Wire.Put(at + 16, Owner);
            Responses.Put(at + 24);
            Wire.Put(at + 32, (byte)Falloff);
            Wire.Put(at + 33, VelocityChange);
            Wire.Put(at + 34, Occlusion);
        }
        internal static RadialForce Get(IntPtr at) => new RadialForce
        {
            Radius = Wire.GetFixed(at + 0),
            Force = Wire.GetFixed(at + 8),
            Owner = Wire.GetEntity(at + 16),
            Responses = Standard.Responses.Get(at + 24),
            Falloff = (Standard.Falloff)Wire.GetByte(at + 32),
            VelocityChange = Wire.GetBool(at + 33),
            Occlusion = Wire.GetBool(at + 34),
        };
    }

    /// <summary>The component "recoil". A part of a weapon: each shot makes the next go higher. A game adds `climb` to
    /// its camera's pitch.</summary>
    public partial struct Recoil : IStandardRow
    {
        /// <summary>Degrees a shot.</summary>
        public Fixed Kick;
        /// <summary>Degrees a second.</summary>
        public Fixed Recovery
        {
            get => recovery ?? 10;
            set => recovery = value;
        }
        Fixed? recovery;
        public Fixed Limit
        {
            get => limit ?? 15;
            set => limit = value;
        }
        Fixed? limit;
        public Fixed Climb { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Recoil>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Kick);
            Wire.Put(at + 8, Recovery);
            Wire.Put(at + 16, Limit);
            Wire.Put(at + 24, Climb);
        }
        internal static Recoil Get(IntPtr at) => new Recoil
        {
            Kick = Wire.GetFixed(at + 0),
            Recovery = Wire.GetFixed(at + 8),
            Limit = Wire.GetFixed(at + 16),
            Climb = Wire.GetFixed(at + 24),
        };
    }

    /// <summary>The event "reloaded".</summary>
    public partial struct Reloaded : IStandardRow
    {
        public Entity Entity;
        public Entity Weapon;

        object IStandardRow.Codec =>
            new Codec<Reloaded>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Weapon);
        }
        internal static Reloaded Get(IntPtr at) => new Reloaded
        {
            Entity = Wire.GetEntity(at + 0),
            Weapon = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The component "respawn". Brings its entity back after a death, as World::renew makes it. It keeps its
    /// Score, its Team and its player.</summary>
    public partial struct Respawn : IStandardRow
    {

        object IStandardRow.Codec =>
            new Codec<Respawn>(0, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
        }
        internal static Respawn Get(IntPtr at) => new Respawn
        {
        };
    }

    /// <summary>The component "respawn.tuning".</summary>
    public partial struct RespawnTuning : IStandardRow
    {
        /// <summary>Seconds.</summary>
        public Fixed Delay
        {
            get => delay ?? 3;
            set => delay = value;
        }
        Fixed? delay;
        /// <summary>Seconds without damage afterwards.</summary>
        public Fixed Protection;
        /// <summary>Spawn points with a living enemy this near are avoided. If all have one, the safest is
        /// used.</summary>
        public Fixed SafeDistance;

        object IStandardRow.Codec =>
            new Codec<RespawnTuning>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Delay);
            Wire.Put(at + 8, Protection);
            Wire.Put(at + 16, SafeDistance);
        }
        internal static RespawnTuning Get(IntPtr at) => new RespawnTuning
        {
            Delay = Wire.GetFixed(at + 0),
            Protection = Wire.GetFixed(at + 8),
            SafeDistance = Wire.GetFixed(at + 16),
        };
    }

    /// <summary>The event "respawned".</summary>
    public partial struct Respawned : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<Respawned>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static Respawned Get(IntPtr at) => new Respawned
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "route". Steers its character through the points, by writing its Controls. At the last it
    /// stops, with Arrived, and leaves the controls alone.</summary>
    public partial struct Route : IStandardRow
    {
        /// <summary>The point that it is heading for.</summary>
        public uint Next { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Route>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Next);
        }
        internal static Route Get(IntPtr at) => new Route
        {
            Next = Wire.GetUint(at + 0),
        };
    }

    /// <summary>The component "route.tuning".</summary>
    public partial struct RouteTuning : IStandardRow
    {
        /// <summary>They may lie on the ground.</summary>
        public Vec3[] Points;
        public bool Loop;
        /// <summary>Finds a path to each point, as Orders do, instead of going straight.</summary>
        public bool Navigate;

        object IStandardRow.Codec =>
            new Codec<RouteTuning>(6160, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, Points, 8, 24, 256, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 6152, Loop);
            Wire.Put(at + 6153, Navigate);
        }
        internal static RouteTuning Get(IntPtr at) => new RouteTuning
        {
            Points = Wire.GetList(at + 0, 8, 24, p => Wire.GetVec3(p)),
            Loop = Wire.GetBool(at + 6152),
            Navigate = Wire.GetBool(at + 6153),
        };
    }

    /// <summary>The component "scale". Stretches an entity's collider, its sockets and its children along its own
    /// axes.</summary>
    public partial struct Scale : IStandardRow
    {
        public Vec3 Factor
        {
            get => factor ?? new Vec3(1, 1, 1);
            set => factor = value;
        }
        Vec3? factor;

        object IStandardRow.Codec =>
            new Codec<Scale>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Factor);
        }
        internal static Scale Get(IntPtr at) => new Scale
        {
            Factor = Wire.GetVec3(at + 0),
        };
    }

    /// <summary>The component "seat". A character gets in and out with `use`. Meanwhile it is the entity's child, and
    /// the entity is a layer of its ControlStack.</summary>
    public partial struct Seat : IStandardRow
    {
        public Entity Driver { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Seat>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Driver);
        }
        internal static Seat Get(IntPtr at) => new Seat
        {
            Driver = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "seat.tuning".</summary>
    public partial struct SeatTuning : IStandardRow
    {
        /// <summary>From a character's centre to the collider or, with none, to the entity.</summary>
        public Fixed Reach
        {
            get => reach ?? Fixed.FromRaw(6442450944);
            set => reach = value;
        }
        Fixed? reach;
        /// <summary>Of the driver's centre, in the entity's frame. With zero, the driver stands in the
        /// collider.</summary>
        public Vec3 Position;
        /// <summary>Of the driver's centre on getting out. With zero, to the left of the collider.</summary>
        public Vec3 Exit;
        public Standard.ControlParts Consumes
        {
            get => consumes ?? new Standard.ControlParts { Move = true, Aim = false, Jump = true, Crouch = true,
                Fire = false, Reload = false, Use = false, NextWeapon = false };
            set => consumes = value;
        }
        Standard.ControlParts? consumes;

        object IStandardRow.Codec =>
            new Codec<SeatTuning>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Reach);
            Wire.Put(at + 8, Position);
            Wire.Put(at + 32, Exit);
            Consumes.Put(at + 56);
        }
        internal static SeatTuning Get(IntPtr at) => new SeatTuning
        {
            Reach = Wire.GetFixed(at + 0),
            Position = Wire.GetVec3(at + 8),
            Exit = Wire.GetVec3(at + 32),
            Consumes = Standard.ControlParts.Get(at + 56),
        };
    }

    /// <summary>The component "seated". On a character that is in a seat.</summary>
    public partial struct Seated : IStandardRow
    {
        public Entity Vehicle { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Seated>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Vehicle);
        }
        internal static Seated Get(IntPtr at) => new Seated
        {
            Vehicle = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The event "seen".</summary>
    public partial struct Seen : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Seen>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Seen Get(IntPtr at) => new Seen
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The component "senses". Sight and hearing, from a character's eye or else from the entity's origin,
    /// along +X. The dead have neither.</summary>
    public partial struct Senses : IStandardRow
    {
        /// <summary>Who made the last noise that it heard; of several in a tick, the nearest.</summary>
        public Entity Heard { get; private set; }
        public Vec3 HeardAt { get; private set; }
        public long HeardTick
        {
            get => heardTick ?? -1;
            private set => heardTick = value;
        }
        long? heardTick;

        object IStandardRow.Codec =>
            new Codec<Senses>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Heard);
            Wire.Put(at + 8, HeardAt);
            Wire.Put(at + 32, HeardTick);
        }
        internal static Senses Get(IntPtr at) => new Senses
        {
            Heard = Wire.GetEntity(at + 0),
            HeardAt = Wire.GetVec3(at + 8),
            HeardTick = Wire.GetLong(at + 32),
        };
    }

    /// <summary>The component "senses.tuning".</summary>
    public partial struct SensesTuning : IStandardRow
    {
        public Fixed Sight
        {
            get => sight ?? 50;
            set => sight = value;
        }
        Fixed? sight;
        /// <summary>The full angle of its cone, in degrees.</summary>
        public Fixed Fov
        {
            get => fov ?? 180;
            set => fov = value;
        }
        Fixed? fov;
        /// <summary>For a loudness of 1, in the open. Through anything that blocks sight it is half.</summary>
        public Fixed Hearing
        {
            get => hearing ?? 28;
            set => hearing = value;
        }
        Fixed? hearing;
        /// <summary>Between looks; 0 for every tick.</summary>
        public Ticks Interval;
        /// <summary>It sees colliders that are not static, on the channels that it doesn't ignore.</summary>
        public Standard.Responses Sees
        {
            get => sees ?? new Standard.Responses { Noticed = 2, Blocked = 2 };
            set => sees = value;
        }
        Standard.Responses? sees;

        object IStandardRow.Codec =>
            new Codec<SensesTuning>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Sight);
            Wire.Put(at + 8, Fov);
            Wire.Put(at + 16, Hearing);
            Wire.Put(at + 24, Interval);
            Sees.Put(at + 32);
        }
        internal static SensesTuning Get(IntPtr at) => new SensesTuning
        {
            Sight = Wire.GetFixed(at + 0),
            Fov = Wire.GetFixed(at + 8),
            Hearing = Wire.GetFixed(at + 16),
            Interval = Wire.GetTicks(at + 24),
            Sees = Standard.Responses.Get(at + 32),
        };
    }

    /// <summary>The event "separated". A body no longer touches `other`, or one of the two is gone.</summary>
    public partial struct Separated : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Separated>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Separated Get(IntPtr at) => new Separated
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The event "shattered".</summary>
    public partial struct Shattered : IStandardRow
    {
        public Entity Entity;
        public Vec3 Position;

        object IStandardRow.Codec =>
            new Codec<Shattered>(32, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Position);
        }
        internal static Shattered Get(IntPtr at) => new Shattered
        {
            Entity = Wire.GetEntity(at + 0),
            Position = Wire.GetVec3(at + 8),
        };
    }

    /// <summary>The list "sighting". A row of `world.list&lt;Sighting&gt;()`: a pair between its Seen and its
    /// LostSight. The list is sorted.</summary>
    public partial struct Sighting : IStandardRow
    {
        public Entity Entity;
        public Entity Other;

        object IStandardRow.Codec =>
            new Codec<Sighting>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
        }
        internal static Sighting Get(IntPtr at) => new Sighting
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>A named place on an entity, in its own frame or in that of a joint of its Skeleton.</summary>
    public partial struct Socket : IStandardRow
    {
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public LabelId Joint
        {
            get => joint ?? new LabelId(-1);
            set => joint = value;
        }
        LabelId? joint;
        public Vec3 Position;
        public Quat Rotation
        {
            get => rotation ?? new Quat(0, 0, 0, 1);
            set => rotation = value;
        }
        Quat? rotation;

        object IStandardRow.Codec =>
            new Codec<Socket>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Name);
            Wire.Put(at + 4, Joint);
            Wire.Put(at + 8, Position);
            Wire.Put(at + 32, Rotation);
        }
        internal static Socket Get(IntPtr at) => new Socket
        {
            Name = new LabelId(Wire.GetInt(at + 0)),
            Joint = new LabelId(Wire.GetInt(at + 4)),
            Position = Wire.GetVec3(at + 8),
            Rotation = Wire.GetQuat(at + 32),
        };
    }

    /// <summary>The component "sockets".</summary>
    public partial struct Sockets : IStandardRow
    {
        public Standard.Socket[] All;

        object IStandardRow.Codec =>
            new Codec<Sockets>(1032, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutList(at + 0, All, 8, 64, 16, (p, v) => v.Put(p));
        }
        internal static Sockets Get(IntPtr at) => new Sockets
        {
            All = Wire.GetList(at + 0, 8, 64, p => Standard.Socket.Get(p)),
        };
    }

    /// <summary>The list "sound". The event "sound". An event for the game to play. Emitting one makes no noise that
    /// Senses hear: make_noise does both.</summary>
    public partial struct Sound : IStandardRow
    {
        public Entity Entity;
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        public Vec3 Position;
        public Fixed Loudness
        {
            get => loudness ?? 1;
            set => loudness = value;
        }
        Fixed? loudness;

        object IStandardRow.Codec =>
            new Codec<Sound>(48, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Name);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Loudness);
        }
        internal static Sound Get(IntPtr at) => new Sound
        {
            Entity = Wire.GetEntity(at + 0),
            Name = new LabelId(Wire.GetInt(at + 8)),
            Position = Wire.GetVec3(at + 16),
            Loudness = Wire.GetFixed(at + 40),
        };
    }

    /// <summary>The component "spawn_point". Its Transform gives a spawning character's centre and facing. A game may
    /// move it or disable it.</summary>
    public partial struct SpawnPoint : IStandardRow
    {
        /// <summary>None for anyone.</summary>
        public LabelId Team
        {
            get => team ?? new LabelId(-1);
            set => team = value;
        }
        LabelId? team;

        object IStandardRow.Codec =>
            new Codec<SpawnPoint>(4, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Team);
        }
        internal static SpawnPoint Get(IntPtr at) => new SpawnPoint
        {
            Team = new LabelId(Wire.GetInt(at + 0)),
        };
    }

    /// <summary>The event "spawned".</summary>
    public partial struct Spawned : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<Spawned>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static Spawned Get(IntPtr at) => new Spawned
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "spin". Degrees a second about the world's axes, or about its parent's. It turns anything
    /// but a character.</summary>
    public partial struct Spin : IStandardRow
    {
        public Vec3 Degrees;

        object IStandardRow.Codec =>
            new Codec<Spin>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Degrees);
        }
        internal static Spin Get(IntPtr at) => new Spin
        {
            Degrees = Wire.GetVec3(at + 0),
        };
    }

    /// <summary>The event "stopped".</summary>
    public partial struct Stopped : IStandardRow
    {
        public Entity Entity;
        public Entity Other;
        public Vec3 Position;
        public Vec3 Normal;

        object IStandardRow.Codec =>
            new Codec<Stopped>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Other);
            Wire.Put(at + 16, Position);
            Wire.Put(at + 40, Normal);
        }
        internal static Stopped Get(IntPtr at) => new Stopped
        {
            Entity = Wire.GetEntity(at + 0),
            Other = Wire.GetEntity(at + 8),
            Position = Wire.GetVec3(at + 16),
            Normal = Wire.GetVec3(at + 40),
        };
    }

    /// <summary>The event "switched".</summary>
    public partial struct Switched : IStandardRow
    {
        public Entity Entity;
        public Entity Weapon;

        object IStandardRow.Codec =>
            new Codec<Switched>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Weapon);
        }
        internal static Switched Get(IntPtr at) => new Switched
        {
            Entity = Wire.GetEntity(at + 0),
            Weapon = Wire.GetEntity(at + 8),
        };
    }

    /// <summary>The event "target_lost". Emitted once when a mover or a homing projectile loses its target.</summary>
    public partial struct TargetLost : IStandardRow
    {
        public Entity Entity;

        object IStandardRow.Codec =>
            new Codec<TargetLost>(8, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
        }
        internal static TargetLost Get(IntPtr at) => new TargetLost
        {
            Entity = Wire.GetEntity(at + 0),
        };
    }

    /// <summary>The component "thruster". Pushes along its entity's +X, at its position. It pushes that entity or, if
    /// that is a child, its topmost ancestor.</summary>
    public partial struct Thruster : IStandardRow
    {
        /// <summary>Newtons at full throttle.</summary>
        public Fixed Force;
        /// <summary>A game may change both fields.</summary>
        public Fixed Throttle
        {
            get => throttle ?? 1;
            set => throttle = value;
        }
        Fixed? throttle;

        object IStandardRow.Codec =>
            new Codec<Thruster>(16, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Force);
            Wire.Put(at + 8, Throttle);
        }
        internal static Thruster Get(IntPtr at) => new Thruster
        {
            Force = Wire.GetFixed(at + 0),
            Throttle = Wire.GetFixed(at + 8),
        };
    }

    public enum MoverStatus : byte { Starting, Moving, Blocked, Arrived, Lost }

    /// <summary>The component "trajectory". Makes its entity a mover. One without a target waits for retarget. Its
    /// collider, if it has one that is no trigger, is swept, and stops it at anything but its target, its riders and
    /// its children.</summary>
    public partial struct Trajectory : IStandardRow
    {
        public Standard.Target Target;
        /// <summary>A game may change it.</summary>
        public Fixed Speed;
        /// <summary>Where it set out; for an orbit, as seen from the target.</summary>
        public Vec3 Origin { get; private set; }
        public Vec3 Heading { get; private set; }
        /// <summary>Its unit depends on the kind of trajectory.</summary>
        public Fixed Progress { get; private set; }
        public Standard.MoverStatus Status { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Trajectory>(112, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Target.Put(at + 0);
            Wire.Put(at + 40, Speed);
            Wire.Put(at + 48, Origin);
            Wire.Put(at + 72, Heading);
            Wire.Put(at + 96, Progress);
            Wire.Put(at + 104, (byte)Status);
        }
        internal static Trajectory Get(IntPtr at) => new Trajectory
        {
            Target = Standard.Target.Get(at + 0),
            Speed = Wire.GetFixed(at + 40),
            Origin = Wire.GetVec3(at + 48),
            Heading = Wire.GetVec3(at + 72),
            Progress = Wire.GetFixed(at + 96),
            Status = (Standard.MoverStatus)Wire.GetByte(at + 104),
        };
    }

    public enum TrajectoryKind : byte { Linear, Arc, Homing, Shuttle, Orbit, Spline, Custom }

    /// <summary>A yes or no that may be left to the kind of trajectory.</summary>
    public enum Switch : byte { Automatic, False, True }

    /// <summary>The component "trajectory.tuning".</summary>
    public partial struct TrajectoryTuning : IStandardRow
    {
        public Standard.TrajectoryKind Kind;
        /// <summary>Turns it the way that it moves. On, except for a shuttle.</summary>
        public Standard.Switch Face;
        /// <summary>Shoves characters and bodies aside. On for a shuttle and a mesh.</summary>
        public Standard.Switch Push;
        public bool Loop;
        /// <summary>Passes static colliders. On for a shuttle, a mesh, and a linear mover without `face` that starts or
        /// ends in one.</summary>
        public Standard.Switch ThroughLevel;
        public Ticks Duration;
        public Ticks Wait;
        public Fixed Height;
        /// <summary>Degrees a second.</summary>
        public Fixed TurnRate
        {
            get => turnRate ?? 180;
            set => turnRate = value;
        }
        Fixed? turnRate;
        public Vec3 Axis
        {
            get => axis ?? new Vec3(0, 0, 1);
            set => axis = value;
        }
        Vec3? axis;
        public Vec3[] Points;

        object IStandardRow.Codec =>
            new Codec<TrajectoryTuning>(1608, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, (byte)Kind);
            Wire.Put(at + 1, (byte)Face);
            Wire.Put(at + 2, (byte)Push);
            Wire.Put(at + 3, Loop);
            Wire.Put(at + 4, (byte)ThroughLevel);
            Wire.Put(at + 8, Duration);
            Wire.Put(at + 16, Wait);
            Wire.Put(at + 24, Height);
            Wire.Put(at + 32, TurnRate);
            Wire.Put(at + 40, Axis);
            Wire.PutList(at + 64, Points, 8, 24, 64, (p, v) => Wire.Put(p, v));
        }
        internal static TrajectoryTuning Get(IntPtr at) => new TrajectoryTuning
        {
            Kind = (Standard.TrajectoryKind)Wire.GetByte(at + 0),
            Face = (Standard.Switch)Wire.GetByte(at + 1),
            Push = (Standard.Switch)Wire.GetByte(at + 2),
            Loop = Wire.GetBool(at + 3),
            ThroughLevel = (Standard.Switch)Wire.GetByte(at + 4),
            Duration = Wire.GetTicks(at + 8),
            Wait = Wire.GetTicks(at + 16),
            Height = Wire.GetFixed(at + 24),
            TurnRate = Wire.GetFixed(at + 32),
            Axis = Wire.GetVec3(at + 40),
            Points = Wire.GetList(at + 64, 8, 24, p => Wire.GetVec3(p)),
        };
    }

    /// <summary>The component "velocity". Metres a second, along the world's axes. An entity that has nothing else to
    /// move it drifts at this velocity, through everything.</summary>
    public partial struct Velocity : IStandardRow
    {
        public Vec3 Linear;

        object IStandardRow.Codec =>
            new Codec<Velocity>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Linear);
        }
        internal static Velocity Get(IntPtr at) => new Velocity
        {
            Linear = Wire.GetVec3(at + 0),
        };
    }

    /// <summary>The component "water". Makes its entity's trigger collider water: a character whose centre is inside
    /// swims, and bodies float.</summary>
    public partial struct Water : IStandardRow
    {
        public Vec3 Current;
        /// <summary>Kilograms a cubic metre.</summary>
        public Fixed Density
        {
            get => density ?? 1000;
            set => density = value;
        }
        Fixed? density;
        /// <summary>The share of its speed through the water that a floating body loses in a second.</summary>
        public Fixed Drag
        {
            get => drag ?? 1;
            set => drag = value;
        }
        Fixed? drag;

        object IStandardRow.Codec =>
            new Codec<Water>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Current);
            Wire.Put(at + 24, Density);
            Wire.Put(at + 32, Drag);
        }
        internal static Water Get(IntPtr at) => new Water
        {
            Current = Wire.GetVec3(at + 0),
            Density = Wire.GetFixed(at + 24),
            Drag = Wire.GetFixed(at + 32),
        };
    }

    /// <summary>The component "weapon". It obeys its holder's Controls while it is in hand. Without a holder it obeys
    /// its own, and aims along its own +X.</summary>
    public partial struct Weapon : IStandardRow
    {
        public Entity Holder { get; private set; }
        /// <summary>Ticks until it can fire.</summary>
        public int Cooldown { get; private set; }
        public bool TriggerHeld { get; private set; }
        /// <summary>Of a tick: by how much the next shot of a burst is due later than `cooldown` says.</summary>
        public Fixed Remainder { get; private set; }

        object IStandardRow.Codec =>
            new Codec<Weapon>(24, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Holder);
            Wire.Put(at + 8, Cooldown);
            Wire.Put(at + 12, TriggerHeld);
            Wire.Put(at + 16, Remainder);
        }
        internal static Weapon Get(IntPtr at) => new Weapon
        {
            Holder = Wire.GetEntity(at + 0),
            Cooldown = Wire.GetInt(at + 8),
            TriggerHeld = Wire.GetBool(at + 12),
            Remainder = Wire.GetFixed(at + 16),
        };
    }

    public enum WeaponKind : byte { Hitscan, Projectile, Custom, Melee }

    /// <summary>The component "weapon.tuning".</summary>
    public partial struct WeaponTuning : IStandardRow
    {
        /// <summary>Seconds from shot to shot, kept exactly over a burst. With 0, a tick.</summary>
        public Fixed Interval
        {
            get => interval ?? Fixed.FromRaw(429496730);
            set => interval = value;
        }
        Fixed? interval;
        /// <summary>Degrees by which a pellet may stray from the aim.</summary>
        public Fixed Spread;
        public Fixed Range
        {
            get => range ?? 10;
            set => range = value;
        }
        Fixed? range;
        /// <summary>Newton seconds that each ray gives to what it hits.</summary>
        public Fixed Push;
        public Fixed Speed
        {
            get => speed ?? 10;
            set => speed = value;
        }
        Fixed? speed;
        public Fixed Loudness
        {
            get => loudness ?? 1;
            set => loudness = value;
        }
        Fixed? loudness;
        /// <summary>Of each ray.</summary>
        public int Damage;
        public int Pellets
        {
            get => pellets ?? 1;
            set => pellets = value;
        }
        int? pellets;
        public LabelId DamageType
        {
            get => damageType ?? new LabelId(-1);
            set => damageType = value;
        }
        LabelId? damageType;
        public LabelId Sound
        {
            get => sound ?? new LabelId(-1);
            set => sound = value;
        }
        LabelId? sound;
        public LabelId Effect
        {
            get => effect ?? new LabelId(-1);
            set => effect = value;
        }
        LabelId? effect;
        public Prefab Projectile
        {
            get => projectile ?? new Prefab(-1);
            set => projectile = value;
        }
        Prefab? projectile;
        public Standard.WeaponKind Kind;
        /// <summary>If false, it fires once each time that the button goes down.</summary>
        public bool Automatic
        {
            get => automatic ?? true;
            set => automatic = value;
        }
        bool? automatic;
        /// <summary>The full angle of a melee weapon's cone, in degrees.</summary>
        public Fixed Arc
        {
            get => arc ?? 90;
            set => arc = value;
        }
        Fixed? arc;

        object IStandardRow.Codec =>
            new Codec<WeaponTuning>(88, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Interval);
            Wire.Put(at + 8, Spread);
            Wire.Put(at + 16, Range);
            Wire.Put(at + 24, Push);
            Wire.Put(at + 32, Speed);
            Wire.Put(at + 40, Loudness);
            Wire.Put(at + 48, Damage);
            Wire.Put(at + 52, Pellets);
            Wire.Put(at + 56, DamageType);
            Wire.Put(at + 60, Sound);
            Wire.Put(at + 64, Effect);
            Wire.Put(at + 68, Projectile);
            Wire.Put(at + 72, (byte)Kind);
            Wire.Put(at + 73, Automatic);
            Wire.Put(at + 80, Arc);
        }
        internal static WeaponTuning Get(IntPtr at) => new WeaponTuning
        {
            Interval = Wire.GetFixed(at + 0),
            Spread = Wire.GetFixed(at + 8),
            Range = Wire.GetFixed(at + 16),
            Push = Wire.GetFixed(at + 24),
            Speed = Wire.GetFixed(at + 32),
            Loudness = Wire.GetFixed(at + 40),
            Damage = Wire.GetInt(at + 48),
            Pellets = Wire.GetInt(at + 52),
            DamageType = new LabelId(Wire.GetInt(at + 56)),
            Sound = new LabelId(Wire.GetInt(at + 60)),
            Effect = new LabelId(Wire.GetInt(at + 64)),
            Projectile = new Prefab(Wire.GetInt(at + 68)),
            Kind = (Standard.WeaponKind)Wire.GetByte(at + 72),
            Automatic = Wire.GetBool(at + 73),
            Arc = Wire.GetFixed(at + 80),
        };
    }

    /// <summary>A force and a torque, or their impulses, along the world's axes.</summary>
    public partial struct Push : IStandardRow
    {
        /// <summary>Newtons, or newton seconds.</summary>
        public Vec3 Linear;
        /// <summary>Newton metres, or newton metre seconds.</summary>
        public Vec3 Angular;
        /// <summary>Where `linear` acts, in the world. By default at the centre of mass.</summary>
        public Vec3? At;
        /// <summary>If true, mass is ignored: `linear` is in metres a second and `angular` in degrees a
        /// second.</summary>
        public bool VelocityChange;

        object IStandardRow.Codec =>
            new Codec<Push>(88, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Linear);
            Wire.Put(at + 24, Angular);
            Wire.PutOptional(at + 48, At, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 80, VelocityChange);
        }
        internal static Push Get(IntPtr at) => new Push
        {
            Linear = Wire.GetVec3(at + 0),
            Angular = Wire.GetVec3(at + 24),
            At = Wire.GetOptional(at + 48, p => Wire.GetVec3(p)),
            VelocityChange = Wire.GetBool(at + 80),
        };
    }

    /// <summary>What a moving collider meets.</summary>
    public partial struct SweepHit : IStandardRow
    {
        public Entity Entity;
        /// <summary>Of the motion, from 0 to 1.</summary>
        public Fixed Fraction;
        /// <summary>On the surface that was hit.</summary>
        public Vec3 Point;
        /// <summary>Of length 1, from that surface.</summary>
        public Vec3 Normal;
        /// <summary>If it starts inside, how far along `normal` it must move to get out.</summary>
        public Fixed Depth;

        object IStandardRow.Codec =>
            new Codec<SweepHit>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Entity);
            Wire.Put(at + 8, Fraction);
            Wire.Put(at + 16, Point);
            Wire.Put(at + 40, Normal);
            Wire.Put(at + 64, Depth);
        }
        internal static SweepHit Get(IntPtr at) => new SweepHit
        {
            Entity = Wire.GetEntity(at + 0),
            Fraction = Wire.GetFixed(at + 8),
            Point = Wire.GetVec3(at + 16),
            Normal = Wire.GetVec3(at + 40),
            Depth = Wire.GetFixed(at + 64),
        };
    }

    public partial struct AttachOptions : IStandardRow
    {
        /// <summary>The child's pose relative to the socket. With none, it stays where it is.</summary>
        public Placement? Local;
        public LabelId Socket
        {
            get => socket ?? new LabelId(-1);
            set => socket = value;
        }
        LabelId? socket;
        /// <summary>When the parent despawns, the child is detached instead of despawning too.</summary>
        public bool Outlives;

        object IStandardRow.Codec =>
            new Codec<AttachOptions>(72, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutOptional(at + 0, Local, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 64, Socket);
            Wire.Put(at + 68, Outlives);
        }
        internal static AttachOptions Get(IntPtr at) => new AttachOptions
        {
            Local = Wire.GetOptional(at + 0, p => Wire.GetPlacement(p)),
            Socket = new LabelId(Wire.GetInt(at + 64)),
            Outlives = Wire.GetBool(at + 68),
        };
    }

    public enum Keep : byte { World, Local }

    /// <summary>Gravity at one place.</summary>
    public partial struct Pull : IStandardRow
    {
        public Vec3 Acceleration;
        /// <summary>The way that a character stands there. With zero, it keeps its current up.</summary>
        public Vec3 Up;

        object IStandardRow.Codec =>
            new Codec<Pull>(48, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Acceleration);
            Wire.Put(at + 24, Up);
        }
        internal static Pull Get(IntPtr at) => new Pull
        {
            Acceleration = Wire.GetVec3(at + 0),
            Up = Wire.GetVec3(at + 24),
        };
    }

    public partial struct Nearest : IStandardRow
    {
        /// <summary>On the surface.</summary>
        public Vec3 Point;
        /// <summary>Of length 1, outwards.</summary>
        public Vec3 Normal;
        /// <summary>Negative inside anything but a mesh.</summary>
        public Fixed Distance;

        object IStandardRow.Codec =>
            new Codec<Nearest>(56, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Point);
            Wire.Put(at + 24, Normal);
            Wire.Put(at + 48, Distance);
        }
        internal static Nearest Get(IntPtr at) => new Nearest
        {
            Point = Wire.GetVec3(at + 0),
            Normal = Wire.GetVec3(at + 24),
            Distance = Wire.GetFixed(at + 48),
        };
    }

    /// <summary>An axis-aligned bounding box.</summary>
    public partial struct Aabb : IStandardRow
    {
        public Vec3 Low;
        public Vec3 High;

        object IStandardRow.Codec =>
            new Codec<Aabb>(48, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Low);
            Wire.Put(at + 24, High);
        }
        internal static Aabb Get(IntPtr at) => new Aabb
        {
            Low = Wire.GetVec3(at + 0),
            High = Wire.GetVec3(at + 24),
        };
    }

    public partial struct Shot : IStandardRow
    {
        /// <summary>It must have a projectile.</summary>
        public Prefab Prefab
        {
            get => prefab ?? new Prefab(-1);
            set => prefab = value;
        }
        Prefab? prefab;
        /// <summary>What its hits name as their `weapon_prefab`.</summary>
        public Prefab Weapon
        {
            get => weapon ?? new Prefab(-1);
            set => weapon = value;
        }
        Prefab? weapon;
        public Placement From
        {
            get => from ?? new Placement(new Vec3(0, 0, 0), new Quat(0, 0, 0, 1));
            set => from = value;
        }
        Placement? from;
        public Vec3 Velocity;
        public Entity Owner;
        /// <summary>To home on.</summary>
        public Entity Target;

        object IStandardRow.Codec =>
            new Codec<Shot>(104, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, Prefab);
            Wire.Put(at + 4, Weapon);
            Wire.Put(at + 8, From);
            Wire.Put(at + 64, Velocity);
            Wire.Put(at + 88, Owner);
            Wire.Put(at + 96, Target);
        }
        internal static Shot Get(IntPtr at) => new Shot
        {
            Prefab = new Prefab(Wire.GetInt(at + 0)),
            Weapon = new Prefab(Wire.GetInt(at + 4)),
            From = Wire.GetPlacement(at + 8),
            Velocity = Wire.GetVec3(at + 64),
            Owner = Wire.GetEntity(at + 88),
            Target = Wire.GetEntity(at + 96),
        };
    }

    public enum Lob : byte { Low, High }

    /// <summary>A state has its own layer, `loop` and `root_motion`, and multiplies its speed by this one.</summary>
    public partial struct PlayOptions : IStandardRow
    {
        /// <summary>Seconds. By default a state's own, or 0.15.</summary>
        public Fixed? Fade;
        public Fixed Speed
        {
            get => speed ?? 1;
            set => speed = value;
        }
        Fixed? speed;
        /// <summary>Seconds into the clip.</summary>
        public Fixed From;
        public uint Layer;
        public bool Loop;
        public bool RootMotion;
        /// <summary>It stays on its last frame, where otherwise the states would take over again.</summary>
        public bool Hold;

        object IStandardRow.Codec =>
            new Codec<PlayOptions>(40, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.PutOptional(at + 0, Fade, (p, v) => Wire.Put(p, v));
            Wire.Put(at + 16, Speed);
            Wire.Put(at + 24, From);
            Wire.Put(at + 32, Layer);
            Wire.Put(at + 36, Loop);
            Wire.Put(at + 37, RootMotion);
            Wire.Put(at + 38, Hold);
        }
        internal static PlayOptions Get(IntPtr at) => new PlayOptions
        {
            Fade = Wire.GetOptional(at + 0, p => Wire.GetFixed(p)),
            Speed = Wire.GetFixed(at + 16),
            From = Wire.GetFixed(at + 24),
            Layer = Wire.GetUint(at + 32),
            Loop = Wire.GetBool(at + 36),
            RootMotion = Wire.GetBool(at + 37),
            Hold = Wire.GetBool(at + 38),
        };
    }

    public partial struct PosedJoint : IStandardRow
    {
        /// <summary>In the world.</summary>
        public Placement At
        {
            get => at ?? new Placement(new Vec3(0, 0, 0), new Quat(0, 0, 0, 1));
            set => at = value;
        }
        Placement? at;
        /// <summary>None if neither the scene nor the game names it.</summary>
        public LabelId Name
        {
            get => name ?? new LabelId(-1);
            set => name = value;
        }
        LabelId? name;
        /// <summary>The place of an earlier joint, or -1.</summary>
        public int Parent
        {
            get => parent ?? -1;
            set => parent = value;
        }
        int? parent;

        object IStandardRow.Codec =>
            new Codec<PosedJoint>(64, (at, row) => row.Put(at), Get);
        internal void Put(IntPtr at)
        {
            Wire.Put(at + 0, At);
            Wire.Put(at + 56, Name);
            Wire.Put(at + 60, Parent);
        }
        internal static PosedJoint Get(IntPtr at) => new PosedJoint
        {
            At = Wire.GetPlacement(at + 0),
            Name = new LabelId(Wire.GetInt(at + 56)),
            Parent = Wire.GetInt(at + 60),
        };
    }

    /// <summary>The standard tables of one game.</summary>
    public sealed class Tables
    {
        /// <summary>The component "ammo".</summary>
        public readonly Table<Ammo> Ammo;
        /// <summary>The component "ammo.tuning".</summary>
        public readonly Table<AmmoTuning> AmmoTuning;
        /// <summary>The event "ammo_changed".</summary>
        public readonly Table<AmmoChanged> AmmoChanged;
        /// <summary>The component "armour".</summary>
        public readonly Table<Armour> Armour;
        /// <summary>The event "arrived".</summary>
        public readonly Table<Arrived> Arrived;
        /// <summary>The component "attribute_modifiers".</summary>
        public readonly Table<AttributeModifiers> AttributeModifiers;
        /// <summary>The component "attributes".</summary>
        public readonly Table<Attributes> Attributes;
        /// <summary>The event "blocked".</summary>
        public readonly Table<Blocked> Blocked;
        /// <summary>The component "boat".</summary>
        public readonly Table<Boat> Boat;
        /// <summary>The component "boat.tuning".</summary>
        public readonly Table<BoatTuning> BoatTuning;
        /// <summary>The component "body".</summary>
        public readonly Table<Body> Body;
        /// <summary>The component "body.tuning".</summary>
        public readonly Table<BodyTuning> BodyTuning;
        /// <summary>The component "bot".</summary>
        public readonly Table<Bot> Bot;
        /// <summary>The component "bot.tuning".</summary>
        public readonly Table<BotTuning> BotTuning;
        /// <summary>The event "bounce".</summary>
        public readonly Table<Bounced> Bounced;
        /// <summary>The component "car".</summary>
        public readonly Table<Car> Car;
        /// <summary>The component "car.tuning".</summary>
        public readonly Table<CarTuning> CarTuning;
        /// <summary>The component "character".</summary>
        public readonly Table<Character> Character;
        /// <summary>The component "character.tuning".</summary>
        public readonly Table<CharacterTuning> CharacterTuning;
        /// <summary>The component "collider".</summary>
        public readonly Table<Collider> Collider;
        /// <summary>The component "collider.parts".</summary>
        public readonly Table<ColliderParts> ColliderParts;
        /// <summary>The component "collider.points".</summary>
        public readonly Table<HullPoints> HullPoints;
        /// <summary>The event "contact".</summary>
        public readonly Table<Contacted> Contacted;
        /// <summary>The component "control_stack".</summary>
        public readonly Table<ControlStack> ControlStack;
        /// <summary>The component "controls".</summary>
        public readonly Table<Controls> Controls;
        /// <summary>The input "controls".</summary>
        public readonly Table<Controls> ControlsInput;
        /// <summary>The list "damage".</summary>
        public readonly Table<Damage> Damage;
        /// <summary>The event "damage".</summary>
        public readonly Table<Damaged> Damaged;
        /// <summary>The component "dead".</summary>
        public readonly Table<Dead> Dead;
        /// <summary>The event "despawned".</summary>
        public readonly Table<Despawned> Despawned;
        /// <summary>The component "destructible".</summary>
        public readonly Table<Destructible> Destructible;
        /// <summary>The component "destructible.tuning".</summary>
        public readonly Table<DestructibleTuning> DestructibleTuning;
        /// <summary>The event "died".</summary>
        public readonly Table<Died> Died;
        /// <summary>The event "effect".</summary>
        public readonly Table<Effect> Effect;
        /// <summary>The event "enter".</summary>
        public readonly Table<Entered> Entered;
        /// <summary>The event "entered_vehicle".</summary>
        public readonly Table<EnteredVehicle> EnteredVehicle;
        /// <summary>The event "exit".</summary>
        public readonly Table<Exited> Exited;
        /// <summary>The event "explosion".</summary>
        public readonly Table<Exploded> Exploded;
        /// <summary>The component "explosive".</summary>
        public readonly Table<Explosive> Explosive;
        /// <summary>The component "explosive.tuning".</summary>
        public readonly Table<Blast> Blast;
        /// <summary>The event "fired".</summary>
        public readonly Table<Fired> Fired;
        /// <summary>The component "animation".</summary>
        public readonly Table<Animation> Animation;
        /// <summary>The component "animation.layers".</summary>
        public readonly Table<AnimationLayers> AnimationLayers;
        /// <summary>The component "animation.markers".</summary>
        public readonly Table<AnimationMarkers> AnimationMarkers;
        /// <summary>The component "animation.states".</summary>
        public readonly Table<AnimationStates> AnimationStates;
        /// <summary>The component "animation.tuning".</summary>
        public readonly Table<AnimationTuning> AnimationTuning;
        /// <summary>The component "score".</summary>
        public readonly Table<Score> Score;
        /// <summary>The component "team".</summary>
        public readonly Table<Team> Team;
        /// <summary>The component "child".</summary>
        public readonly Table<Child> Child;
        /// <summary>The event "clip_ended".</summary>
        public readonly Table<ClipEnded> ClipEnded;
        /// <summary>The event "connected".</summary>
        public readonly Table<Connected> Connected;
        /// <summary>The input "connection".</summary>
        public readonly Table<Connection> Connection;
        /// <summary>The event "disconnected".</summary>
        public readonly Table<Disconnected> Disconnected;
        /// <summary>The component "ladder".</summary>
        public readonly Table<Ladder> Ladder;
        /// <summary>The input "lag_compensation".</summary>
        public readonly Table<LagCompensation> LagCompensation;
        /// <summary>The component "transform".</summary>
        public readonly Table<Placement> Transform;
        /// <summary>The event "marker".</summary>
        public readonly Table<MarkerPassed> MarkerPassed;
        /// <summary>The component "nav_link".</summary>
        public readonly Table<NavLink> NavLink;
        /// <summary>The component "ragdoll".</summary>
        public readonly Table<Ragdoll> Ragdoll;
        /// <summary>The event "round_ended".</summary>
        public readonly Table<RoundEnded> RoundEnded;
        /// <summary>The event "round_started".</summary>
        public readonly Table<RoundStarted> RoundStarted;
        /// <summary>The component "section".</summary>
        public readonly Table<Section> Section;
        /// <summary>The component "skeleton".</summary>
        public readonly Table<Skeleton> Skeleton;
        /// <summary>The component "gravity".</summary>
        public readonly Table<GravityField> GravityField;
        /// <summary>The component "gravity.tuning".</summary>
        public readonly Table<GravityTuning> GravityTuning;
        /// <summary>The component "hazard".</summary>
        public readonly Table<Hazard> Hazard;
        /// <summary>The event "healed".</summary>
        public readonly Table<Healed> Healed;
        /// <summary>The component "health".</summary>
        public readonly Table<Health> Health;
        /// <summary>The component "health.tuning".</summary>
        public readonly Table<HealthTuning> HealthTuning;
        /// <summary>The event "heard".</summary>
        public readonly Table<Heard> Heard;
        /// <summary>The event "hit".</summary>
        public readonly Table<Struck> Struck;
        /// <summary>The component "hitboxes".</summary>
        public readonly Table<Hitboxes> Hitboxes;
        /// <summary>The component "inventory".</summary>
        public readonly Table<Inventory> Inventory;
        /// <summary>The component "inventory.tuning".</summary>
        public readonly Table<InventoryTuning> InventoryTuning;
        /// <summary>The command "join".</summary>
        public readonly Table<Join> Join;
        /// <summary>The event "joined".</summary>
        public readonly Table<Joined> Joined;
        /// <summary>The component "joint".</summary>
        public readonly Table<Joint> Joint;
        /// <summary>The event "joint_broke".</summary>
        public readonly Table<JointBroke> JointBroke;
        /// <summary>The event "jumped".</summary>
        public readonly Table<Jumped> Jumped;
        /// <summary>The event "landed".</summary>
        public readonly Table<Landed> Landed;
        /// <summary>The command "leave".</summary>
        public readonly Table<Leave> Leave;
        /// <summary>The event "left".</summary>
        public readonly Table<Left> Left;
        /// <summary>The event "left_vehicle".</summary>
        public readonly Table<LeftVehicle> LeftVehicle;
        /// <summary>The event "left_world".</summary>
        public readonly Table<LeftWorld> LeftWorld;
        /// <summary>The component "lifetime".</summary>
        public readonly Table<Lifetime> Lifetime;
        /// <summary>The event "lost_sight".</summary>
        public readonly Table<LostSight> LostSight;
        /// <summary>The singleton "match".</summary>
        public readonly Table<Match> Match;
        /// <summary>The event "match_ended".</summary>
        public readonly Table<MatchEnded> MatchEnded;
        /// <summary>The event "modifier_ended".</summary>
        public readonly Table<ModifierEnded> ModifierEnded;
        /// <summary>The component "modifiers".</summary>
        public readonly Table<Modifiers> Modifiers;
        /// <summary>The component "navigation".</summary>
        public readonly Table<NavigationSettings> NavigationSettings;
        /// <summary>The event "no_path".</summary>
        public readonly Table<NoPath> NoPath;
        /// <summary>The component "noise".</summary>
        public readonly Table<NoiseEmitter> NoiseEmitter;
        /// <summary>The component "obstacle".</summary>
        public readonly Table<Obstacle> Obstacle;
        /// <summary>The command "order".</summary>
        public readonly Table<Order> Order;
        /// <summary>The component "orders".</summary>
        public readonly Table<Orders> Orders;
        /// <summary>The event "overflowed".</summary>
        public readonly Table<Overflowed> Overflowed;
        /// <summary>The list "overlap".</summary>
        public readonly Table<Overlap> Overlap;
        /// <summary>The queue "overlap".</summary>
        public readonly Table<Overlap> OverlapQueue;
        /// <summary>The component "parent".</summary>
        public readonly Table<Attachment> Attachment;
        /// <summary>The event "picked_up".</summary>
        public readonly Table<PickedUp> PickedUp;
        /// <summary>The component "pickup".</summary>
        public readonly Table<Pickup> Pickup;
        /// <summary>The event "pickup_returned".</summary>
        public readonly Table<PickupReturned> PickupReturned;
        /// <summary>The component "plane".</summary>
        public readonly Table<Plane> Plane;
        /// <summary>The component "plane.tuning".</summary>
        public readonly Table<PlaneTuning> PlaneTuning;
        /// <summary>The component "projectile".</summary>
        public readonly Table<Projectile> Projectile;
        /// <summary>The component "projectile.tuning".</summary>
        public readonly Table<ProjectileTuning> ProjectileTuning;
        /// <summary>The component "protection".</summary>
        public readonly Table<Protection> Protection;
        /// <summary>The component "radial_force".</summary>
        public readonly Table<RadialForce> RadialForce;
        /// <summary>The component "recoil".</summary>
        public readonly Table<Recoil> Recoil;
        /// <summary>The event "reloaded".</summary>
        public readonly Table<Reloaded> Reloaded;
        /// <summary>The component "respawn".</summary>
        public readonly Table<Respawn> Respawn;
        /// <summary>The component "respawn.tuning".</summary>
        public readonly Table<RespawnTuning> RespawnTuning;
        /// <summary>The event "respawned".</summary>
        public readonly Table<Respawned> Respawned;
        /// <summary>The component "route".</summary>
        public readonly Table<Route> Route;
        /// <summary>The component "route.tuning".</summary>
        public readonly Table<RouteTuning> RouteTuning;
        /// <summary>The component "scale".</summary>
        public readonly Table<Scale> Scale;
        /// <summary>The component "seat".</summary>
        public readonly Table<Seat> Seat;
        /// <summary>The component "seat.tuning".</summary>
        public readonly Table<SeatTuning> SeatTuning;
        /// <summary>The component "seated".</summary>
        public readonly Table<Seated> Seated;
        /// <summary>The event "seen".</summary>
        public readonly Table<Seen> Seen;
        /// <summary>The component "senses".</summary>
        public readonly Table<Senses> Senses;
        /// <summary>The component "senses.tuning".</summary>
        public readonly Table<SensesTuning> SensesTuning;
        /// <summary>The event "separated".</summary>
        public readonly Table<Separated> Separated;
        /// <summary>The event "shattered".</summary>
        public readonly Table<Shattered> Shattered;
        /// <summary>The list "sighting".</summary>
        public readonly Table<Sighting> Sighting;
        /// <summary>The component "sockets".</summary>
        public readonly Table<Sockets> Sockets;
        /// <summary>The list "sound".</summary>
        public readonly Table<Sound> Sound;
        /// <summary>The event "sound".</summary>
        public readonly Table<Sound> SoundEvent;
        /// <summary>The component "spawn_point".</summary>
        public readonly Table<SpawnPoint> SpawnPoint;
        /// <summary>The event "spawned".</summary>
        public readonly Table<Spawned> Spawned;
        /// <summary>The component "spin".</summary>
        public readonly Table<Spin> Spin;
        /// <summary>The event "stopped".</summary>
        public readonly Table<Stopped> Stopped;
        /// <summary>The event "switched".</summary>
        public readonly Table<Switched> Switched;
        /// <summary>The event "target_lost".</summary>
        public readonly Table<TargetLost> TargetLost;
        /// <summary>The component "thruster".</summary>
        public readonly Table<Thruster> Thruster;
        /// <summary>The component "trajectory".</summary>
        public readonly Table<Trajectory> Trajectory;
        /// <summary>The component "trajectory.tuning".</summary>
        public readonly Table<TrajectoryTuning> TrajectoryTuning;
        /// <summary>The component "velocity".</summary>
        public readonly Table<Velocity> Velocity;
        /// <summary>The component "water".</summary>
        public readonly Table<Water> Water;
        /// <summary>The component "weapon".</summary>
        public readonly Table<Weapon> Weapon;
        /// <summary>The component "weapon.tuning".</summary>
        public readonly Table<WeaponTuning> WeaponTuning;

        internal Tables(Game game)
        {
            Ammo = game.Table<Ammo>(Role.Component, "ammo");
            AmmoTuning = game.Table<AmmoTuning>(Role.Component, "ammo.tuning");
            AmmoChanged = game.Table<AmmoChanged>(Role.Event, "ammo_changed");
            Armour = game.Table<Armour>(Role.Component, "armour");
            Arrived = game.Table<Arrived>(Role.Event, "arrived");
            AttributeModifiers = game.Table<AttributeModifiers>(Role.Component, "attribute_modifiers");
            Attributes = game.Table<Attributes>(Role.Component, "attributes");
            Blocked = game.Table<Blocked>(Role.Event, "blocked");
            Boat = game.Table<Boat>(Role.Component, "boat");
            BoatTuning = game.Table<BoatTuning>(Role.Component, "boat.tuning");
            Body = game.Table<Body>(Role.Component, "body");
            BodyTuning = game.Table<BodyTuning>(Role.Component, "body.tuning");
            Bot = game.Table<Bot>(Role.Component, "bot");
            BotTuning = game.Table<BotTuning>(Role.Component, "bot.tuning");
            Bounced = game.Table<Bounced>(Role.Event, "bounce");
            Car = game.Table<Car>(Role.Component, "car");
            CarTuning = game.Table<CarTuning>(Role.Component, "car.tuning");
            Character = game.Table<Character>(Role.Component, "character");
            CharacterTuning = game.Table<CharacterTuning>(Role.Component, "character.tuning");
            Collider = game.Table<Collider>(Role.Component, "collider");
            ColliderParts = game.Table<ColliderParts>(Role.Component, "collider.parts");
            HullPoints = game.Table<HullPoints>(Role.Component, "collider.points");
            Contacted = game.Table<Contacted>(Role.Event, "contact");
            ControlStack = game.Table<ControlStack>(Role.Component, "control_stack");
            Controls = game.Table<Controls>(Role.Component, "controls");
            ControlsInput = game.Table<Controls>(Role.Input, "controls");
            Damage = game.Table<Damage>(Role.List, "damage");
            Damaged = game.Table<Damaged>(Role.Event, "damage");
            Dead = game.Table<Dead>(Role.Component, "dead");
            Despawned = game.Table<Despawned>(Role.Event, "despawned");
            Destructible = game.Table<Destructible>(Role.Component, "destructible");
            DestructibleTuning = game.Table<DestructibleTuning>(Role.Component, "destructible.tuning");
            Died = game.Table<Died>(Role.Event, "died");
            Effect = game.Table<Effect>(Role.Event, "effect");
            Entered = game.Table<Entered>(Role.Event, "enter");
            EnteredVehicle = game.Table<EnteredVehicle>(Role.Event, "entered_vehicle");
            Exited = game.Table<Exited>(Role.Event, "exit");
            Exploded = game.Table<Exploded>(Role.Event, "explosion");
            Explosive = game.Table<Explosive>(Role.Component, "explosive");
            Blast = game.Table<Blast>(Role.Component, "explosive.tuning");
            Fired = game.Table<Fired>(Role.Event, "fired");
            Animation = game.Table<Animation>(Role.Component, "fixstep.animation");
            AnimationLayers = game.Table<AnimationLayers>(Role.Component, "fixstep.animation.layers");
            AnimationMarkers = game.Table<AnimationMarkers>(Role.Component, "fixstep.animation.markers");
            AnimationStates = game.Table<AnimationStates>(Role.Component, "fixstep.animation.states");
            AnimationTuning = game.Table<AnimationTuning>(Role.Component, "fixstep.animation.tuning");
            Score = game.Table<Score>(Role.Component, "score");
            Team = game.Table<Team>(Role.Component, "team");
            Child = game.Table<Child>(Role.Component, "fixstep.child");
            ClipEnded = game.Table<ClipEnded>(Role.Event, "fixstep.clip_ended");
            Connected = game.Table<Connected>(Role.Event, "fixstep.connected");
            Connection = game.Table<Connection>(Role.Input, "fixstep.connection");
            Disconnected = game.Table<Disconnected>(Role.Event, "fixstep.disconnected");
            Ladder = game.Table<Ladder>(Role.Component, "fixstep.ladder");
            LagCompensation = game.Table<LagCompensation>(Role.Input, "fixstep.lag_compensation");
            Transform = game.Table<Placement>(Role.Component, "transform");
            MarkerPassed = game.Table<MarkerPassed>(Role.Event, "fixstep.marker");
            NavLink = game.Table<NavLink>(Role.Component, "fixstep.nav_link");
            Ragdoll = game.Table<Ragdoll>(Role.Component, "fixstep.ragdoll");
            RoundEnded = game.Table<RoundEnded>(Role.Event, "fixstep.round_ended");
            RoundStarted = game.Table<RoundStarted>(Role.Event, "fixstep.round_started");
            Section = game.Table<Section>(Role.Component, "fixstep.section");
            Skeleton = game.Table<Skeleton>(Role.Component, "fixstep.skeleton");
            GravityField = game.Table<GravityField>(Role.Component, "gravity");
            GravityTuning = game.Table<GravityTuning>(Role.Component, "gravity.tuning");
            Hazard = game.Table<Hazard>(Role.Component, "hazard");
            Healed = game.Table<Healed>(Role.Event, "healed");
            Health = game.Table<Health>(Role.Component, "health");
            HealthTuning = game.Table<HealthTuning>(Role.Component, "health.tuning");
            Heard = game.Table<Heard>(Role.Event, "heard");
            Struck = game.Table<Struck>(Role.Event, "hit");
            Hitboxes = game.Table<Hitboxes>(Role.Component, "hitboxes");
            Inventory = game.Table<Inventory>(Role.Component, "inventory");
            InventoryTuning = game.Table<InventoryTuning>(Role.Component, "inventory.tuning");
            Join = game.Table<Join>(Role.Command, "join");
            Joined = game.Table<Joined>(Role.Event, "joined");
            Joint = game.Table<Joint>(Role.Component, "joint");
            JointBroke = game.Table<JointBroke>(Role.Event, "joint_broke");
            Jumped = game.Table<Jumped>(Role.Event, "jumped");
            Landed = game.Table<Landed>(Role.Event, "landed");
            Leave = game.Table<Leave>(Role.Command, "leave");
            Left = game.Table<Left>(Role.Event, "left");
            LeftVehicle = game.Table<LeftVehicle>(Role.Event, "left_vehicle");
            LeftWorld = game.Table<LeftWorld>(Role.Event, "left_world");
            Lifetime = game.Table<Lifetime>(Role.Component, "lifetime");
            LostSight = game.Table<LostSight>(Role.Event, "lost_sight");
            Match = game.Table<Match>(Role.Singleton, "match");
            MatchEnded = game.Table<MatchEnded>(Role.Event, "match_ended");
            ModifierEnded = game.Table<ModifierEnded>(Role.Event, "modifier_ended");
            Modifiers = game.Table<Modifiers>(Role.Component, "modifiers");
            NavigationSettings = game.Table<NavigationSettings>(Role.Component, "navigation");
            NoPath = game.Table<NoPath>(Role.Event, "no_path");
            NoiseEmitter = game.Table<NoiseEmitter>(Role.Component, "noise");
            Obstacle = game.Table<Obstacle>(Role.Component, "obstacle");
            Order = game.Table<Order>(Role.Command, "order");
            Orders = game.Table<Orders>(Role.Component, "orders");
            Overflowed = game.Table<Overflowed>(Role.Event, "overflowed");
            Overlap = game.Table<Overlap>(Role.List, "overlap");
            OverlapQueue = game.Table<Overlap>(Role.Queue, "overlap");
            Attachment = game.Table<Attachment>(Role.Component, "parent");
            PickedUp = game.Table<PickedUp>(Role.Event, "picked_up");
            Pickup = game.Table<Pickup>(Role.Component, "pickup");
            PickupReturned = game.Table<PickupReturned>(Role.Event, "pickup_returned");
            Plane = game.Table<Plane>(Role.Component, "plane");
            PlaneTuning = game.Table<PlaneTuning>(Role.Component, "plane.tuning");
            Projectile = game.Table<Projectile>(Role.Component, "projectile");
            ProjectileTuning = game.Table<ProjectileTuning>(Role.Component, "projectile.tuning");
            Protection = game.Table<Protection>(Role.Component, "protection");
            RadialForce = game.Table<RadialForce>(Role.Component, "radial_force");
            Recoil = game.Table<Recoil>(Role.Component, "recoil");
            Reloaded = game.Table<Reloaded>(Role.Event, "reloaded");
            Respawn = game.Table<Respawn>(Role.Component, "respawn");
            RespawnTuning = game.Table<RespawnTuning>(Role.Component, "respawn.tuning");
            Respawned = game.Table<Respawned>(Role.Event, "respawned");
            Route = game.Table<Route>(Role.Component, "route");
            RouteTuning = game.Table<RouteTuning>(Role.Component, "route.tuning");
            Scale = game.Table<Scale>(Role.Component, "scale");
            Seat = game.Table<Seat>(Role.Component, "seat");
            SeatTuning = game.Table<SeatTuning>(Role.Component, "seat.tuning");
            Seated = game.Table<Seated>(Role.Component, "seated");
            Seen = game.Table<Seen>(Role.Event, "seen");
            Senses = game.Table<Senses>(Role.Component, "senses");
            SensesTuning = game.Table<SensesTuning>(Role.Component, "senses.tuning");
            Separated = game.Table<Separated>(Role.Event, "separated");
            Shattered = game.Table<Shattered>(Role.Event, "shattered");
            Sighting = game.Table<Sighting>(Role.List, "sighting");
            Sockets = game.Table<Sockets>(Role.Component, "sockets");
            Sound = game.Table<Sound>(Role.List, "sound");
            SoundEvent = game.Table<Sound>(Role.Event, "sound");
            SpawnPoint = game.Table<SpawnPoint>(Role.Component, "spawn_point");
            Spawned = game.Table<Spawned>(Role.Event, "spawned");
            Spin = game.Table<Spin>(Role.Component, "spin");
            Stopped = game.Table<Stopped>(Role.Event, "stopped");
            Switched = game.Table<Switched>(Role.Event, "switched");
            TargetLost = game.Table<TargetLost>(Role.Event, "target_lost");
            Thruster = game.Table<Thruster>(Role.Component, "thruster");
            Trajectory = game.Table<Trajectory>(Role.Component, "trajectory");
            TrajectoryTuning = game.Table<TrajectoryTuning>(Role.Component, "trajectory.tuning");
            Velocity = game.Table<Velocity>(Role.Component, "velocity");
            Water = game.Table<Water>(Role.Component, "water");
            Weapon = game.Table<Weapon>(Role.Component, "weapon");
            WeaponTuning = game.Table<WeaponTuning>(Role.Component, "weapon.tuning");
        }
    }
}
