// Made by scripts/generate-bindings. Do not edit.
#pragma warning disable 649, 1591
using System.Collections.Generic;

namespace Fixstep
{
    public sealed partial class World
    {
        /// <summary>Whether the entity is there.</summary>
        public bool Exists(Entity entity)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                return call.Run(Handle, 1139440884);
            }
        }

        /// <summary>One of the `children` that an entity has from its prefab or the scene, by its own name; or no
        /// entity.</summary>
        public Entity Child(Entity parent, string name)
        {
            using (var call = new Operation(2, 8 + Utf8.Room(name) + 8))
            {
                Wire.Put(call.Argument(0, 8), parent);
                call.PutText(1, name);
                call.Run(Handle, 1210933919, 8);
                return Wire.GetEntity(call.Result);
            }
        }

        /// <summary>What an entity was spawned from. None for an entity of the scene.</summary>
        public Prefab PrefabOf(Entity entity)
        {
            using (var call = new Operation(1, 8 + 4))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 2032708565, 4);
                return new Prefab(Wire.GetInt(call.Result));
            }
        }

        /// <summary>An id that is the same in every run in which the entity has the same cause, whichever slot it
        /// gets.</summary>
        public ulong KeyOf(Entity entity)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 1845471324, 8);
                return Wire.GetUlong(call.Result);
            }
        }

        /// <summary>Puts an entity somewhere, without crossing what lies between. False if it is static or
        /// gone.</summary>
        public bool Teleport(Entity entity, Placement to)
        {
            using (var call = new Operation(2, 64))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 56), to);
                return call.Run(Handle, 1815554962);
            }
        }

        /// <summary>Whether the entity spawned or teleported since the start of the current or the last step.</summary>
        public bool HasTeleported(Entity entity)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                return call.Run(Handle, 1809596471);
            }
        }

        /// <summary>How far the entity has moved in this tick, since any teleport.</summary>
        public Vec3 Travel(Entity entity)
        {
            using (var call = new Operation(1, 8 + 24))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 1453126780, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Gives an entity and its children the components that they started with. False if it is static or
        /// gone.</summary>
        public bool Renew(Entity entity, Placement at)
        {
            using (var call = new Operation(2, 64))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 56), at);
                return call.Run(Handle, 1607042832);
            }
        }

        /// <summary>Puts the scene's entities back as the scene has them, whether they have changed or
        /// despawned.</summary>
        public void RenewScene()
        {
            using (var call = new Operation(0, 0))
            {
                call.Run(Handle, 420902070);
            }
        }

        /// <summary>Despawns a section's entities, or brings them back. False if nothing came or went.</summary>
        public bool SwitchSection(LabelId name, bool on)
        {
            using (var call = new Operation(2, 5))
            {
                Wire.Put(call.Argument(0, 4), name);
                Wire.Put(call.Argument(1, 1), on);
                return call.Run(Handle, 2129017114);
            }
        }

        /// <summary>Whether any entity of the section is there.</summary>
        public bool IsSectionOn(LabelId name)
        {
            using (var call = new Operation(1, 4))
            {
                Wire.Put(call.Argument(0, 4), name);
                return call.Run(Handle, 1629209939);
            }
        }

        /// <summary>The length of a tick in seconds.</summary>
        public Fixed Dt()
        {
            using (var call = new Operation(0, 0 + 8))
            {
                call.Run(Handle, 1583772802, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>A duration in whole ticks, rounded to nearest.</summary>
        public Ticks TicksIn(Fixed seconds)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), seconds);
                call.Run(Handle, 1461886854, 8);
                return Wire.GetTicks(call.Result);
            }
        }

        /// <summary>From low to high, both included. A draw depends only on the seed, the tick, the drawer and the
        /// purpose.</summary>
        public int RandomInteger(Entity drawer, string purpose, int low, int high)
        {
            using (var call = new Operation(4, 16 + Utf8.Room(purpose) + 4))
            {
                Wire.Put(call.Argument(0, 8), drawer);
                call.PutText(1, purpose);
                Wire.Put(call.Argument(2, 4), low);
                Wire.Put(call.Argument(3, 4), high);
                call.Run(Handle, 1573176460, 4);
                return Wire.GetInt(call.Result);
            }
        }

        /// <summary>A number from low to high, both included. For another in the same tick, name another
        /// purpose.</summary>
        public Fixed RandomBetween(Entity drawer, string purpose, Fixed low, Fixed high)
        {
            using (var call = new Operation(4, 24 + Utf8.Room(purpose) + 8))
            {
                Wire.Put(call.Argument(0, 8), drawer);
                call.PutText(1, purpose);
                Wire.Put(call.Argument(2, 8), low);
                Wire.Put(call.Argument(3, 8), high);
                call.Run(Handle, 517349892, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>True with the given probability.</summary>
        public bool RandomChance(Entity drawer, string purpose, Fixed probability)
        {
            using (var call = new Operation(3, 16 + Utf8.Room(purpose)))
            {
                Wire.Put(call.Argument(0, 8), drawer);
                call.PutText(1, purpose);
                Wire.Put(call.Argument(2, 8), probability);
                return call.Run(Handle, 168348312);
            }
        }

        /// <summary>A unit vector, uniform over the sphere.</summary>
        public Vec3 RandomDirection(Entity drawer, string purpose)
        {
            using (var call = new Operation(2, 8 + Utf8.Room(purpose) + 24))
            {
                Wire.Put(call.Argument(0, 8), drawer);
                call.PutText(1, purpose);
                call.Run(Handle, 1607404009, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Changes a velocity at once. False unless the entity is a free body, a character or a
        /// projectile.</summary>
        public bool ApplyImpulse(Entity entity, Standard.Push push)
        {
            using (var call = new Operation(2, 96))
            {
                Wire.Put(call.Argument(0, 8), entity);
                push.Put(call.Argument(1, 88));
                return call.Run(Handle, 512505464);
            }
        }

        /// <summary>Applies a force during the next tick. Call it in every tick for a steady force.</summary>
        public bool ApplyForce(Entity entity, Standard.Push push)
        {
            using (var call = new Operation(2, 96))
            {
                Wire.Put(call.Argument(0, 8), entity);
                push.Put(call.Argument(1, 88));
                return call.Run(Handle, 740462983);
            }
        }

        /// <summary>In the world. For anything but a body, its position.</summary>
        public Vec3 CentreOfMass(Entity entity)
        {
            using (var call = new Operation(1, 8 + 24))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 1927469087, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>The velocity of the entity's point that is at `point`.</summary>
        public Vec3 VelocityAt(Entity entity, Vec3 point)
        {
            using (var call = new Operation(2, 32 + 24))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 24), point);
                call.Run(Handle, 2024180591, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>The share of a body's volume that is in water, from 0 to 1.</summary>
        public Fixed Submersion(Entity body)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), body);
                call.Run(Handle, 1949368063, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Moves an entity by its velocity for one tick, sliding along what blocks it. Gives the first hit, if
        /// any.</summary>
        public Standard.SweepHit? MoveAndSlide(Entity entity)
        {
            using (var call = new Operation(1, 8 + 72))
            {
                Wire.Put(call.Argument(0, 8), entity);
                if (!call.Run(Handle, 1053844034, 72)) return null;
                return Standard.SweepHit.Get(call.Result);
            }
        }

        /// <summary>Where a character's eye is. It looks along its own +X.</summary>
        public Placement? View(Entity character)
        {
            using (var call = new Operation(1, 8 + 56))
            {
                Wire.Put(call.Argument(0, 8), character);
                if (!call.Run(Handle, 2117298951, 56)) return null;
                return Wire.GetPlacement(call.Result);
            }
        }

        /// <summary>Sends a mover from where it is to a new target. False if the entity is no mover.</summary>
        public bool Retarget(Entity mover, Standard.Target target)
        {
            using (var call = new Operation(2, 48))
            {
                Wire.Put(call.Argument(0, 8), mover);
                target.Put(call.Argument(1, 40));
                return call.Run(Handle, 2035484246);
            }
        }

        /// <summary>Where a target is. None if its entity or its socket is gone.</summary>
        public Vec3? TargetPosition(Standard.Target target)
        {
            using (var call = new Operation(1, 40 + 24))
            {
                target.Put(call.Argument(0, 40));
                if (!call.Run(Handle, 1302623242, 24)) return null;
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Makes a child follow a parent. False if either is gone, the child is static, or there is no such
        /// socket.</summary>
        public bool Attach(Entity child, Entity parent, Standard.AttachOptions? options = null)
        {
            using (var call = new Operation(3, 88))
            {
                Wire.Put(call.Argument(0, 8), child);
                Wire.Put(call.Argument(1, 8), parent);
                if (options.HasValue) options.Value.Put(call.Argument(2, 72));
                return call.Run(Handle, 856292275);
            }
        }

        /// <summary>Lets a child go. False if it was not attached.</summary>
        public bool Detach(Entity child, Standard.Keep? keep = null)
        {
            using (var call = new Operation(2, 9))
            {
                Wire.Put(call.Argument(0, 8), child);
                if (keep.HasValue) Wire.Put(call.Argument(1, 1), (byte)keep.Value);
                return call.Run(Handle, 467999344);
            }
        }

        /// <summary>Whether `ancestor` is the entity's parent, or its parent's parent, and so on.</summary>
        public bool IsAttachedTo(Entity entity, Entity ancestor)
        {
            using (var call = new Operation(2, 16))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 8), ancestor);
                return call.Run(Handle, 162927021);
            }
        }

        /// <summary>Where a socket or a joint is in the world; with none, the entity itself.</summary>
        public Placement? SocketTransform(Entity entity, LabelId? socket = null)
        {
            using (var call = new Operation(2, 12 + 56))
            {
                Wire.Put(call.Argument(0, 8), entity);
                if (socket.HasValue) Wire.Put(call.Argument(1, 4), socket.Value);
                if (!call.Run(Handle, 517180471, 56)) return null;
                return Wire.GetPlacement(call.Result);
            }
        }

        /// <summary>The gravity that an entity feels where it is, before its own scale.</summary>
        public Standard.Pull GravityOn(Entity entity)
        {
            using (var call = new Operation(1, 8 + 48))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 280236616, 48);
                return Standard.Pull.Get(call.Result);
            }
        }

        /// <summary>The gravity at a place.</summary>
        public Standard.Pull GravityAt(Vec3 position)
        {
            using (var call = new Operation(1, 24 + 48))
            {
                Wire.Put(call.Argument(0, 24), position);
                call.Run(Handle, 204723227, 48);
                return Standard.Pull.Get(call.Result);
            }
        }

        /// <summary>Makes an entity obey one field wherever it goes; with none, the scene's gravity again.</summary>
        public bool AssignGravity(Entity entity, Entity? field = null)
        {
            using (var call = new Operation(2, 16))
            {
                Wire.Put(call.Argument(0, 8), entity);
                if (field.HasValue) Wire.Put(call.Argument(1, 8), field.Value);
                return call.Run(Handle, 1513400636);
            }
        }

        /// <summary>Lets a character's input control another entity. False if the stack is full, or the layer is
        /// already in one.</summary>
        public bool PushControl(Entity character, Standard.ControlLayer layer)
        {
            using (var call = new Operation(2, 24))
            {
                Wire.Put(call.Argument(0, 8), character);
                layer.Put(call.Argument(1, 16));
                return call.Run(Handle, 964219465);
            }
        }

        /// <summary>Takes a layer out. False if it is not there.</summary>
        public bool RemoveControl(Entity character, Entity layer)
        {
            using (var call = new Operation(2, 16))
            {
                Wire.Put(call.Argument(0, 8), character);
                Wire.Put(call.Argument(1, 8), layer);
                return call.Run(Handle, 201623135);
            }
        }

        /// <summary>Seats a character, from any distance. False if the seat is taken, or either is dead.</summary>
        public bool EnterVehicle(Entity character, Entity vehicle)
        {
            using (var call = new Operation(2, 16))
            {
                Wire.Put(call.Argument(0, 8), character);
                Wire.Put(call.Argument(1, 8), vehicle);
                return call.Run(Handle, 1006538681);
            }
        }

        /// <summary>False if it is in no seat, or there is no room outside.</summary>
        public bool LeaveVehicle(Entity character)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), character);
                return call.Run(Handle, 1714789681);
            }
        }

        /// <summary>Where to draw a wheel: its hub in the world, facing the way that it rolls.</summary>
        public Placement? WheelTransform(Entity car, uint wheel)
        {
            using (var call = new Operation(2, 12 + 56))
            {
                Wire.Put(call.Argument(0, 8), car);
                Wire.Put(call.Argument(1, 4), wheel);
                if (!call.Run(Handle, 986178224, 56)) return null;
                return Wire.GetPlacement(call.Result);
            }
        }

        /// <summary>The first thing that would block an entity's collider, if it moved by `motion`.</summary>
        public Standard.SweepHit? SweepCollider(Entity entity, Vec3 motion)
        {
            using (var call = new Operation(2, 32 + 72))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 24), motion);
                if (!call.Run(Handle, 887020686, 72)) return null;
                return Standard.SweepHit.Get(call.Result);
            }
        }

        /// <summary>Like `sweep_collider`, against the collider of `target` alone, ignoring channels.</summary>
        public Standard.SweepHit? SweepAt(Entity target, Entity entity, Vec3 motion)
        {
            using (var call = new Operation(3, 40 + 72))
            {
                Wire.Put(call.Argument(0, 8), target);
                Wire.Put(call.Argument(1, 8), entity);
                Wire.Put(call.Argument(2, 24), motion);
                if (!call.Run(Handle, 775315025, 72)) return null;
                return Standard.SweepHit.Get(call.Result);
            }
        }

        /// <summary>The point of an entity's collider that is nearest to `position`.</summary>
        public Standard.Nearest? NearestPoint(Entity entity, Vec3 position)
        {
            using (var call = new Operation(2, 32 + 56))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 24), position);
                if (!call.Run(Handle, 803152924, 56)) return null;
                return Standard.Nearest.Get(call.Result);
            }
        }

        /// <summary>The box round an entity's collider, along the world's axes.</summary>
        public Standard.Aabb? BoundsOf(Entity entity)
        {
            using (var call = new Operation(1, 8 + 48))
            {
                Wire.Put(call.Argument(0, 8), entity);
                if (!call.Run(Handle, 1740530992, 48)) return null;
                return Standard.Aabb.Get(call.Result);
            }
        }

        /// <summary>The corners of the path that a unit would take. None if there is no path, or the unit has no
        /// `orders`.</summary>
        public bool FindPath(Entity unit, Vec3 goal, List<Vec3> results)
        {
            using (var call = new Operation(2, 32))
            {
                Wire.Put(call.Argument(0, 8), unit);
                Wire.Put(call.Argument(1, 24), goal);
                return call.Run(Handle, 1399946052, 24, results, p => Wire.GetVec3(p));
            }
        }

        /// <summary>The length of that path, as seen from above.</summary>
        public Fixed? PathLength(Entity unit, Vec3 goal)
        {
            using (var call = new Operation(2, 32 + 8))
            {
                Wire.Put(call.Argument(0, 8), unit);
                Wire.Put(call.Argument(1, 24), goal);
                if (!call.Run(Handle, 1907835352, 8)) return null;
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>A point on the ground that the unit can reach and come back from.</summary>
        public Vec3? RandomDestination(Entity unit, string purpose)
        {
            using (var call = new Operation(2, 8 + Utf8.Room(purpose) + 24))
            {
                Wire.Put(call.Argument(0, 8), unit);
                call.PutText(1, purpose);
                if (!call.Run(Handle, 1591477386, 24)) return null;
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>All that one observer sees.</summary>
        public void Sightings(Entity entity, List<Standard.Sighting> results)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 237692582, 16, results, p => Standard.Sighting.Get(p));
            }
        }

        /// <summary>Makes a noise for others to hear. A named sound is also an event.</summary>
        public void MakeNoise(Standard.Sound sound)
        {
            using (var call = new Operation(1, 48))
            {
                sound.Put(call.Argument(0, 48));
                call.Run(Handle, 716513144);
            }
        }

        /// <summary>Deals damage in the next damage phase. False if the victim has no health or is dead.</summary>
        public bool Hurt(Standard.Damage damage)
        {
            using (var call = new Operation(1, 32))
            {
                damage.Put(call.Argument(0, 32));
                return call.Run(Handle, 1571602213);
            }
        }

        /// <summary>Heals in the next damage phase. False as for `hurt`.</summary>
        public bool Heal(Entity entity, int amount)
        {
            using (var call = new Operation(2, 12))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), amount);
                return call.Run(Handle, 99289508);
            }
        }

        /// <summary>Whether the two are on one team. No entity is its own ally.</summary>
        public bool AreAllies(Entity a, Entity b)
        {
            using (var call = new Operation(2, 16))
            {
                Wire.Put(call.Argument(0, 8), a);
                Wire.Put(call.Argument(1, 8), b);
                return call.Run(Handle, 2116945086);
            }
        }

        /// <summary>Pushes at once, and hurts in the next damage phase, with the damage credited to `owner`.</summary>
        public void ApplyBlast(Standard.Blast blast, Vec3 position, Entity? owner = null)
        {
            using (var call = new Operation(3, 104))
            {
                blast.Put(call.Argument(0, 72));
                Wire.Put(call.Argument(1, 24), position);
                if (owner.HasValue) Wire.Put(call.Argument(2, 8), owner.Value);
                call.Run(Handle, 952974772);
            }
        }

        /// <summary>Replaces an entity by its pieces. False if it is not destructible.</summary>
        public bool Shatter(Entity entity)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                return call.Run(Handle, 1765969881);
            }
        }

        /// <summary>Spawns a shot. No entity if the prefab is no projectile, or the world is full.</summary>
        public Entity Launch(Standard.Shot shot)
        {
            using (var call = new Operation(1, 104 + 8))
            {
                shot.Put(call.Argument(0, 104));
                call.Run(Handle, 879344078, 8);
                return Wire.GetEntity(call.Result);
            }
        }

        /// <summary>Where a shot would be after each tick, until it stops or `ticks` have passed.</summary>
        public void PredictPath(Standard.Shot shot, int ticks, List<Vec3> results)
        {
            using (var call = new Operation(2, 108))
            {
                shot.Put(call.Argument(0, 104));
                Wire.Put(call.Argument(1, 4), ticks);
                call.Run(Handle, 620793906, 24, results, p => Wire.GetVec3(p));
            }
        }

        /// <summary>The velocity, of length `speed`, whose parabola passes through `to`. None if that is out of
        /// reach.</summary>
        public Vec3? LaunchVelocity(Vec3 from, Vec3 to, Fixed speed, Vec3 gravity, Standard.Lob? lob = null)
        {
            using (var call = new Operation(5, 81 + 24))
            {
                Wire.Put(call.Argument(0, 24), from);
                Wire.Put(call.Argument(1, 24), to);
                Wire.Put(call.Argument(2, 8), speed);
                Wire.Put(call.Argument(3, 24), gravity);
                if (lob.HasValue) Wire.Put(call.Argument(4, 1), (byte)lob.Value);
                if (!call.Run(Handle, 879919423, 24)) return null;
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Where a straight shot first meets a target that keeps its velocity. None if it can't catch
        /// it.</summary>
        public Vec3? Lead(Vec3 from, Fixed speed, Vec3 target, Vec3 targetVelocity)
        {
            using (var call = new Operation(4, 80 + 24))
            {
                Wire.Put(call.Argument(0, 24), from);
                Wire.Put(call.Argument(1, 8), speed);
                Wire.Put(call.Argument(2, 24), target);
                Wire.Put(call.Argument(3, 24), targetVelocity);
                if (!call.Run(Handle, 188145316, 24)) return null;
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Spawns a weapon into the holster, or an empty hand. No entity if it is no weapon, or there is no
        /// room.</summary>
        public Entity GiveWeapon(Entity holder, Prefab prefab)
        {
            using (var call = new Operation(2, 12 + 8))
            {
                Wire.Put(call.Argument(0, 8), holder);
                Wire.Put(call.Argument(1, 4), prefab);
                call.Run(Handle, 34617571, 8);
                return Wire.GetEntity(call.Result);
            }
        }

        /// <summary>Puts a weapon in hand. False if the holder lacks it.</summary>
        public bool DrawWeapon(Entity holder, Entity weapon)
        {
            using (var call = new Operation(2, 16))
            {
                Wire.Put(call.Argument(0, 8), holder);
                Wire.Put(call.Argument(1, 8), weapon);
                return call.Run(Handle, 1873106702);
            }
        }

        /// <summary>No entity if the holder has no weapon.</summary>
        public Entity WeaponInHand(Entity holder)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), holder);
                call.Run(Handle, 1183035362, 8);
                return Wire.GetEntity(call.Result);
            }
        }

        /// <summary>The holder's weapon of this prefab, or no entity.</summary>
        public Entity FindWeapon(Entity holder, Prefab prefab)
        {
            using (var call = new Operation(2, 12 + 8))
            {
                Wire.Put(call.Argument(0, 8), holder);
                Wire.Put(call.Argument(1, 4), prefab);
                call.Run(Handle, 511237640, 8);
                return Wire.GetEntity(call.Result);
            }
        }

        /// <summary>Adds to the reserve, and gives how many rounds fitted.</summary>
        public int GiveAmmo(Entity weapon, int amount)
        {
            using (var call = new Operation(2, 12 + 4))
            {
                Wire.Put(call.Argument(0, 8), weapon);
                Wire.Put(call.Argument(1, 4), amount);
                call.Run(Handle, 1119002648, 4);
                return Wire.GetInt(call.Result);
            }
        }

        /// <summary>Rounds that no longer fit go to the reserve. False without `ammo`, or if the size is not above
        /// 0.</summary>
        public bool ResizeMagazine(Entity weapon, int size)
        {
            using (var call = new Operation(2, 12))
            {
                Wire.Put(call.Argument(0, 8), weapon);
                Wire.Put(call.Argument(1, 4), size);
                return call.Run(Handle, 1883598141);
            }
        }

        /// <summary>How many of an item the holder has.</summary>
        public int CountItems(Entity holder, LabelId item)
        {
            using (var call = new Operation(2, 12 + 4))
            {
                Wire.Put(call.Argument(0, 8), holder);
                Wire.Put(call.Argument(1, 4), item);
                call.Run(Handle, 1972185779, 4);
                return Wire.GetInt(call.Result);
            }
        }

        /// <summary>Gives how many of the items fitted.</summary>
        public int GiveItems(Entity holder, LabelId item, int amount)
        {
            using (var call = new Operation(3, 16 + 4))
            {
                Wire.Put(call.Argument(0, 8), holder);
                Wire.Put(call.Argument(1, 4), item);
                Wire.Put(call.Argument(2, 4), amount);
                call.Run(Handle, 1063851519, 4);
                return Wire.GetInt(call.Result);
            }
        }

        /// <summary>False, with nothing taken, if the holder has fewer.</summary>
        public bool TakeItems(Entity holder, LabelId item, int amount)
        {
            using (var call = new Operation(3, 16))
            {
                Wire.Put(call.Argument(0, 8), holder);
                Wire.Put(call.Argument(1, 4), item);
                Wire.Put(call.Argument(2, 4), amount);
                return call.Run(Handle, 1972679049);
            }
        }

        /// <summary>Whether the pickup is available and would give the character anything.</summary>
        public bool HasUseFor(Entity character, Standard.Pickup pickup)
        {
            using (var call = new Operation(2, 64))
            {
                Wire.Put(call.Argument(0, 8), character);
                pickup.Put(call.Argument(1, 56));
                return call.Run(Handle, 1597416021);
            }
        }

        /// <summary>An attribute's value, with its modifiers applied.</summary>
        public Fixed? Attribute(Entity entity, LabelId name)
        {
            using (var call = new Operation(2, 12 + 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), name);
                if (!call.Run(Handle, 756287591, 8)) return null;
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Changes the base value, within its range. False if there is no such attribute.</summary>
        public bool AddToAttribute(Entity entity, LabelId name, Fixed amount)
        {
            using (var call = new Operation(3, 20))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), name);
                Wire.Put(call.Argument(2, 8), amount);
                return call.Run(Handle, 1184818833);
            }
        }

        /// <summary>Subtracts from the base value. False, with nothing taken, if that would leave less than its
        /// min.</summary>
        public bool SpendAttribute(Entity entity, LabelId name, Fixed amount)
        {
            using (var call = new Operation(3, 20))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), name);
                Wire.Put(call.Argument(2, 8), amount);
                return call.Run(Handle, 351049416);
            }
        }

        /// <summary>Adds a modifier. False if there is no such attribute, its duration is not above 0, or there is no
        /// room.</summary>
        public bool ModifyAttribute(Entity entity, Standard.AttributeModifier modifier)
        {
            using (var call = new Operation(2, 48))
            {
                Wire.Put(call.Argument(0, 8), entity);
                modifier.Put(call.Argument(1, 40));
                return call.Run(Handle, 1832306801);
            }
        }

        /// <summary>Adds to an entity's points and its team's. False if it has no score, or no round is being
        /// played.</summary>
        public bool Award(Entity entity, int points)
        {
            using (var call = new Operation(2, 12))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), points);
                return call.Run(Handle, 1636287681);
            }
        }

        /// <summary>Best first: by most points, then fewest deaths.</summary>
        public void Standings(List<Standard.Standing> results)
        {
            using (var call = new Operation(0, 0))
            {
                call.Run(Handle, 476171489, 24, results, p => Standard.Standing.Get(p));
            }
        }

        /// <summary>Ends the round now, won by an entity, a team or neither. False if no round is being
        /// played.</summary>
        public bool EndRound(Entity? winner = null, LabelId? team = null)
        {
            using (var call = new Operation(2, 12))
            {
                if (winner.HasValue) Wire.Put(call.Argument(0, 8), winner.Value);
                if (team.HasValue) Wire.Put(call.Argument(1, 4), team.Value);
                return call.Run(Handle, 373533999);
            }
        }

        /// <summary>Starts the next round now: the scene comes back, and scores are kept.</summary>
        public void StartRound()
        {
            using (var call = new Operation(0, 0))
            {
                call.Run(Handle, 1344393585);
            }
        }

        /// <summary>Like `start_round`, but as the first round, with every score at 0.</summary>
        public void StartMatch()
        {
            using (var call = new Operation(0, 0))
            {
                call.Run(Handle, 1184503043);
            }
        }

        /// <summary>The rounds that an entity has won, or its team if it has one.</summary>
        public int RoundsWon(Entity entity)
        {
            using (var call = new Operation(1, 8 + 4))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 2090698472, 4);
                return Wire.GetInt(call.Result);
            }
        }

        /// <summary>The rounds that a team has won.</summary>
        public int RoundsWonByTeam(LabelId team)
        {
            using (var call = new Operation(1, 4 + 4))
            {
                Wire.Put(call.Argument(0, 4), team);
                call.Run(Handle, 1272465773, 4);
                return Wire.GetInt(call.Result);
            }
        }

        /// <summary>Whether somebody plays the slot.</summary>
        public bool IsConnected(uint player)
        {
            using (var call = new Operation(1, 4))
            {
                Wire.Put(call.Argument(0, 4), player);
                return call.Run(Handle, 2052823234);
            }
        }

        /// <summary>Cross-fades to a state or a clip. False if the entity has no animation, or there is no such
        /// name.</summary>
        public bool Play(Entity entity, LabelId name, Standard.PlayOptions? options = null)
        {
            using (var call = new Operation(3, 52))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), name);
                if (options.HasValue) options.Value.Put(call.Argument(2, 40));
                return call.Run(Handle, 871560444);
            }
        }

        /// <summary>Hands a layer back to the states. False if `play` was not in charge of it.</summary>
        public bool StopPlaying(Entity entity, uint? layer = null)
        {
            using (var call = new Operation(2, 12))
            {
                Wire.Put(call.Argument(0, 8), entity);
                if (layer.HasValue) Wire.Put(call.Argument(1, 4), layer.Value);
                return call.Run(Handle, 1313370394);
            }
        }

        /// <summary>The seconds that a state or a clip has played, in this loop. None unless it is its layer's
        /// latest.</summary>
        public Fixed? TimeIn(Entity entity, LabelId name)
        {
            using (var call = new Operation(2, 12 + 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                Wire.Put(call.Argument(1, 4), name);
                if (!call.Run(Handle, 732821345, 8)) return null;
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Every joint that the rules keep of an entity's skeleton.</summary>
        public void PoseOf(Entity entity, List<Standard.PosedJoint> results)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 574495726, 64, results, p => Standard.PosedJoint.Get(p));
            }
        }

        /// <summary>An entity's hitboxes, with each position and rotation in the world.</summary>
        public void HitboxesInWorld(Entity entity, List<Standard.Hitbox> results)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 166278014, 120, results, p => Standard.Hitbox.Get(p));
            }
        }

        /// <summary>Makes an entity a ragdoll. False if it has no `ragdoll`, is one already, or there is no
        /// room.</summary>
        public bool StartRagdoll(Entity entity, Standard.Push? blow = null)
        {
            using (var call = new Operation(2, 96))
            {
                Wire.Put(call.Argument(0, 8), entity);
                if (blow.HasValue) blow.Value.Put(call.Argument(1, 88));
                return call.Run(Handle, 1081786727);
            }
        }

        /// <summary>Stands an entity up where it lies. False if it was no ragdoll.</summary>
        public bool EndRagdoll(Entity entity)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                return call.Run(Handle, 1700347535);
            }
        }

        /// <summary>The bodies of a ragdoll, the topmost first.</summary>
        public void LimbsOf(Entity entity, List<Entity> results)
        {
            using (var call = new Operation(1, 8))
            {
                Wire.Put(call.Argument(0, 8), entity);
                call.Run(Handle, 658041368, 8, results, p => Wire.GetEntity(p));
            }
        }
    }

    /// <summary>Arithmetic that gives the bits of the C++.</summary>
    public static class FixedMath
    {
        /// <summary>Rounded to nearest.</summary>
        public static Fixed Multiply(Fixed a, Fixed b)
        {
            using (var call = new Operation(2, 16 + 8))
            {
                Wire.Put(call.Argument(0, 8), a);
                Wire.Put(call.Argument(1, 8), b);
                call.Run(NativeObject.Of(null), 1762477537, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Rounded to nearest. A result that is out of range is clamped.</summary>
        public static Fixed Divide(Fixed a, Fixed b)
        {
            using (var call = new Operation(2, 16 + 8))
            {
                Wire.Put(call.Argument(0, 8), a);
                Wire.Put(call.Argument(1, 8), b);
                call.Run(NativeObject.Of(null), 1386622951, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>0 for a negative x.</summary>
        public static Fixed Sqrt(Fixed x)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), x);
                call.Run(NativeObject.Of(null), 1188085583, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The sine.</summary>
        public static Fixed Sin(Fixed radians)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), radians);
                call.Run(NativeObject.Of(null), 1917274539, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The cosine.</summary>
        public static Fixed Cos(Fixed radians)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), radians);
                call.Run(NativeObject.Of(null), 1656123900, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Exact at every multiple of 90.</summary>
        public static Fixed SinDegrees(Fixed degrees)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), degrees);
                call.Run(NativeObject.Of(null), 1953957901, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Exact at every multiple of 90.</summary>
        public static Fixed CosDegrees(Fixed degrees)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), degrees);
                call.Run(NativeObject.Of(null), 1618397005, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>From -pi to pi.</summary>
        public static Fixed Atan2(Fixed y, Fixed x)
        {
            using (var call = new Operation(2, 16 + 8))
            {
                Wire.Put(call.Argument(0, 8), y);
                Wire.Put(call.Argument(1, 8), x);
                call.Run(NativeObject.Of(null), 1895189918, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>In radians. x is clamped to -1..1.</summary>
        public static Fixed Asin(Fixed x)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), x);
                call.Run(NativeObject.Of(null), 1554815678, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>In radians. x is clamped to -1..1.</summary>
        public static Fixed Acos(Fixed x)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), x);
                call.Run(NativeObject.Of(null), 495012814, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>e to the power x, clamped to the range of a number.</summary>
        public static Fixed Exp(Fixed x)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), x);
                call.Run(NativeObject.Of(null), 401381628, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The natural logarithm.</summary>
        public static Fixed Log(Fixed x)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), x);
                call.Run(NativeObject.Of(null), 1912215438, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>x to a power, clamped to the range of a number.</summary>
        public static Fixed Pow(Fixed x, Fixed exponent)
        {
            using (var call = new Operation(2, 16 + 8))
            {
                Wire.Put(call.Argument(0, 8), x);
                Wire.Put(call.Argument(1, 8), exponent);
                call.Run(NativeObject.Of(null), 426929813, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The same angle.</summary>
        public static Fixed ToRadians(Fixed degrees)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), degrees);
                call.Run(NativeObject.Of(null), 1412573278, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The same angle.</summary>
        public static Fixed ToDegrees(Fixed radians)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), radians);
                call.Run(NativeObject.Of(null), 1033781327, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The same angle, above -180 and up to 180.</summary>
        public static Fixed WrapDegrees(Fixed degrees)
        {
            using (var call = new Operation(1, 8 + 8))
            {
                Wire.Put(call.Argument(0, 8), degrees);
                call.Run(NativeObject.Of(null), 185521814, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Each part is rounded once.</summary>
        public static Vec3 Scale(Vec3 v, Fixed factor)
        {
            using (var call = new Operation(2, 32 + 24))
            {
                Wire.Put(call.Argument(0, 24), v);
                Wire.Put(call.Argument(1, 8), factor);
                call.Run(NativeObject.Of(null), 1778192436, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Rounded once.</summary>
        public static Fixed Dot(Vec3 a, Vec3 b)
        {
            using (var call = new Operation(2, 48 + 8))
            {
                Wire.Put(call.Argument(0, 24), a);
                Wire.Put(call.Argument(1, 24), b);
                call.Run(NativeObject.Of(null), 467840141, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>Each part is rounded once.</summary>
        public static Vec3 Cross(Vec3 a, Vec3 b)
        {
            using (var call = new Operation(2, 48 + 24))
            {
                Wire.Put(call.Argument(0, 24), a);
                Wire.Put(call.Argument(1, 24), b);
                call.Run(NativeObject.Of(null), 443019771, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>The length of v, clamped to the range of a number.</summary>
        public static Fixed Length(Vec3 v)
        {
            using (var call = new Operation(1, 24 + 8))
            {
                Wire.Put(call.Argument(0, 24), v);
                call.Run(NativeObject.Of(null), 1407874255, 8);
                return Wire.GetFixed(call.Result);
            }
        }

        /// <summary>The unit vector along v, or zero for zero.</summary>
        public static Vec3 Normalise(Vec3 v)
        {
            using (var call = new Operation(1, 24 + 24))
            {
                Wire.Put(call.Argument(0, 24), v);
                call.Run(NativeObject.Of(null), 339186739, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Some unit vector at a right angle to v.</summary>
        public static Vec3 Perpendicular(Vec3 v)
        {
            using (var call = new Operation(1, 24 + 24))
            {
                Wire.Put(call.Argument(0, 24), v);
                call.Run(NativeObject.Of(null), 484753971, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>v, shortened to `most` if it is longer.</summary>
        public static Vec3 ClampLength(Vec3 v, Fixed most)
        {
            using (var call = new Operation(2, 32 + 24))
            {
                Wire.Put(call.Argument(0, 24), v);
                Wire.Put(call.Argument(1, 8), most);
                call.Run(NativeObject.Of(null), 994269154, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Goes towards `to` by at most `step`, and lands on it exactly.</summary>
        public static Vec3 MoveTowards(Vec3 from, Vec3 to, Fixed step)
        {
            using (var call = new Operation(3, 56 + 24))
            {
                Wire.Put(call.Argument(0, 24), from);
                Wire.Put(call.Argument(1, 24), to);
                Wire.Put(call.Argument(2, 8), step);
                call.Run(NativeObject.Of(null), 1868277425, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>A turn, anticlockwise as seen from the tip of the unit vector.</summary>
        public static Quat About(Vec3 axis, Fixed degrees)
        {
            using (var call = new Operation(2, 32 + 32))
            {
                Wire.Put(call.Argument(0, 24), axis);
                Wire.Put(call.Argument(1, 8), degrees);
                call.Run(NativeObject.Of(null), 433679661, 32);
                return Wire.GetQuat(call.Result);
            }
        }

        /// <summary>About the fixed X, then Y, then Z, as a scene's `rotation`.</summary>
        public static Quat FromEuler(Vec3 degrees)
        {
            using (var call = new Operation(1, 24 + 32))
            {
                Wire.Put(call.Argument(0, 24), degrees);
                call.Run(NativeObject.Of(null), 587044771, 32);
                return Wire.GetQuat(call.Result);
            }
        }

        /// <summary>The shortest turn from one unit vector to another.</summary>
        public static Quat Between(Vec3 from, Vec3 to)
        {
            using (var call = new Operation(2, 48 + 32))
            {
                Wire.Put(call.Argument(0, 24), from);
                Wire.Put(call.Argument(1, 24), to);
                call.Run(NativeObject.Of(null), 1034317098, 32);
                return Wire.GetQuat(call.Result);
            }
        }

        /// <summary>Turns +X to the unit vector `forward`, and +Z towards `up`.</summary>
        public static Quat Looking(Vec3 forward, Vec3 up)
        {
            using (var call = new Operation(2, 48 + 32))
            {
                Wire.Put(call.Argument(0, 24), forward);
                Wire.Put(call.Argument(1, 24), up);
                call.Run(NativeObject.Of(null), 223626991, 32);
                return Wire.GetQuat(call.Result);
            }
        }

        /// <summary>One turn after the other.</summary>
        public static Quat Combine(Quat second, Quat first)
        {
            using (var call = new Operation(2, 64 + 32))
            {
                Wire.Put(call.Argument(0, 32), second);
                Wire.Put(call.Argument(1, 32), first);
                call.Run(NativeObject.Of(null), 1281075409, 32);
                return Wire.GetQuat(call.Result);
            }
        }

        /// <summary>Turns a vector.</summary>
        public static Vec3 Rotate(Quat rotation, Vec3 v)
        {
            using (var call = new Operation(2, 56 + 24))
            {
                Wire.Put(call.Argument(0, 32), rotation);
                Wire.Put(call.Argument(1, 24), v);
                call.Run(NativeObject.Of(null), 1170303499, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Where a point that is given in a frame is in the world.</summary>
        public static Vec3 ToWorld(Placement frame, Vec3 point)
        {
            using (var call = new Operation(2, 80 + 24))
            {
                Wire.Put(call.Argument(0, 56), frame);
                Wire.Put(call.Argument(1, 24), point);
                call.Run(NativeObject.Of(null), 573548657, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>Where a point of the world is in a frame.</summary>
        public static Vec3 ToLocal(Placement frame, Vec3 point)
        {
            using (var call = new Operation(2, 80 + 24))
            {
                Wire.Put(call.Argument(0, 56), frame);
                Wire.Put(call.Argument(1, 24), point);
                call.Run(NativeObject.Of(null), 822100633, 24);
                return Wire.GetVec3(call.Result);
            }
        }

        /// <summary>From a at 0 to b at 1: along the straight line, turning the short way round.</summary>
        public static Placement Interpolate(Placement a, Placement b, Fixed share)
        {
            using (var call = new Operation(3, 120 + 56))
            {
                Wire.Put(call.Argument(0, 56), a);
                Wire.Put(call.Argument(1, 56), b);
                Wire.Put(call.Argument(2, 8), share);
                call.Run(NativeObject.Of(null), 416907672, 56);
                return Wire.GetPlacement(call.Result);
            }
        }
    }
}
