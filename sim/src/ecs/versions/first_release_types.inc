// The standard types of release 0.1.0, with their defaults. Never change them. first_release.cpp has the notation.
R"(
component ammo magazine:int32 reserve:int32 loaded:int32=-1 reloading:int32
tuning ammo.tuning reload:fixed cost:int32=1 max_reserve:int32=1000000000 auto_reload:bool padding:padding(7)
component armour max:int32=100 current:int32 absorption:fixed=0.66
component arriving is_set:bool=1
record attribute_modifier attribute:name(label) name:name(label) duration:ticks add:fixed multiply:fixed=1 rate:fixed
component attribute_modifiers all:attribute_modifier<16>
record attribute name:name(label) padding:padding(4) value:fixed min:fixed max:fixed=100 rate:fixed
component attributes all:attribute<8>
component boat water:entity
record vec3 x:fixed y:fixed z:fixed
tuning boat.tuning propeller:vec3 acceleration:fixed=6 reverse:fixed=0.5 keel:fixed=4 turning_radius:fixed=8
component body kinematic:bool asleep:bool still:uint16 island:uint32 strayed:int16[6] padding:padding(4) rest:uint64
tuning body.tuning mass:fixed linear_damping:fixed angular_damping:fixed=0.05 rolling_resistance:fixed ballast:vec3
    ignore_blasts:bool sleeps:bool=1 padding:padding(6)
component bot errand:entity target:entity shunned:entity aim_error:vec3 patience:int32 startled:int32
    task:choice(none|roam|collect|chase|fight|errand) padding:padding(7)
tuning bot.tuning reaction:fixed=0.3 inaccuracy:fixed=2 turn_rate:fixed=360 memory:fixed=5
record wheel_contact ground:entity compression:fixed
component car contacts:wheel_contact<8> steering:fixed still:ticks creep:vec3
record wheel position:vec3 radius:fixed=0.3 steers:bool driven:bool=1 padding:padding(6)
tuning car.tuning wheels:wheel<8> travel:fixed=0.25 frequency:fixed=1.5 damping:fixed=0.6 friction:fixed=1.5
    lean:fixed=0.3 acceleration:fixed=5 top_speed:fixed=30 reverse_speed:fixed=8 braking:fixed=12 coasting:fixed=1
    steering_angle:fixed=35 steering_speed:fixed=8 steering_rate:fixed=180
component character player:int32=-1 mode:choice(falling|walking|swimming|flying|custom) crouched:bool jump_held:bool
    padding:padding(1) yaw:fixed pitch:fixed ground:entity ground_normal:vec3 ground_height:fixed stood_at:vec3
record responses noticed:uint32=4294967295 blocked:uint32=4294967295
tuning character.tuning walk_speed:fixed=6 jump_speed:fixed=4.2 acceleration:fixed=20.48 braking:fixed=20.48
    air_control:fixed=0.05 step_height:fixed=0.45 max_slope:fixed=45 crouch_speed:fixed=3 fly_speed:fixed=6
    swim_speed:fixed=3 min_pitch:fixed=-89 max_pitch:fixed=89 crouch_height:fixed=1.2 up_rate:fixed=360
    radius:fixed=0.34 height:fixed=1.76 eye_height:fixed=0.64 mass:fixed=80 responses:responses
    channel:name(channel)=1 aim:choice(rate|absolute) padding:padding(3)
singleton clock tick:int64 seed:uint64 next_number:uint32 uncaused_spawns:uint32
tuning collider shape:choice(sphere|capsule|box|mesh|cylinder|hull|compound) up:choice(y|z) trigger:bool
    padding:padding(5) file:name(mesh) channel:name(channel) responses:responses radius:fixed height:fixed size:vec3
    friction:fixed=0.6 bounciness:fixed scale:vec3=1,1,1 outline:uint64
record quat x:fixed y:fixed z:fixed w:fixed=1
record collider_part shape:choice(sphere|capsule|box|mesh|cylinder|hull|compound) up:choice(y|z) padding:padding(2)
    file:name(mesh) radius:fixed height:fixed size:vec3 position:vec3 rotation:quat points:vec3<12>
tuning collider.parts parts:collider_part<16>
tuning collider.points points:vec3<128>
list contact_cache a:entity b:entity normal:int16[3] size:uint8 touches:bool places:int16[3][4] impulses:int32[4]
    sliding:int32[3] rolling:int32[3] twisting:int32
record control_parts move:bool=1 aim:bool=1 jump:bool=1 crouch:bool=1 fire:bool=1 reload:bool=1 use:bool=1
    next_weapon:bool=1
record control_layer entity:entity consumes:control_parts
component control_stack layers:control_layer<8>
component controlled by:entity
component controls forward:axis right:axis up:axis turn:axis look:axis yaw:axis pitch:axis jump:bool crouch:bool
    fire:bool reload:bool use:bool next_weapon:bool padding:padding(2)
input controls forward:axis right:axis up:axis turn:axis look:axis yaw:axis pitch:axis jump:bool crouch:bool fire:bool
    reload:bool use:bool next_weapon:bool padding:padding(2)
list damage victim:entity source:entity amount:int32 type:name(label)
component dead killer:entity since:ticks
component destructible
record piece prefab:name(prefab) padding:padding(4) position:vec3 rotation:quat
tuning destructible.tuning pieces:piece<32> impact_speed:fixed scatter:fixed
component drifting is_set:bool=1
component explosive fuse:ticks impact_speed:fixed=5 owner:entity on:choice(hit|stop|death|fuse|impact)<8>
    triggered:bool padding:padding(3)
tuning explosive.tuning radius:fixed impulse:fixed inner_radius:fixed exponent:fixed=1 loudness:fixed=2
    sound:name(label) effect:name(label) damage:int32 min_damage:int32 damage_type:name(label) responses:responses
    falloff:choice(linear|constant) velocity_change:bool occlusion:bool=1 ignore_owner:bool
component forces linear:vec3 angular:vec3
component gravity direction:vec3=0,0,-1 strength:fixed=9.8
tuning gravity.tuning kind:choice(directional|sphere|cylinder|torus|mobius|surface|custom) keep:bool automatic:bool=1
    padding:padding(1) priority:int32 of:entity radius:fixed width:fixed
component gravity_hold field:entity assigned:bool padding:padding(3)
tuning hazard interval:fixed=0.5 damage:int32 damage_type:name(label)
list healing entity:entity amount:int32
component health max:int32=100 current:int32=-1
record resistance type:name(label) padding:padding(4) factor:fixed
tuning health.tuning regeneration:fixed regeneration_delay:ticks safe_fall:fixed=10 fall_damage:fixed
    resistances:resistance<8>
record hitbox socket:name(label) padding:padding(4) position:vec3 radius:fixed multiplier:fixed=1
tuning hitboxes all:hitbox<16>
component identity key:uint64 generation:uint32 number:uint32 prefab:name(prefab) spawns:uint32
record item_stack item:name(label) count:int32=1
component inventory carried:entity<8> items:item_stack<8> in_hand:uint32 switch_held:bool padding:padding(3)
tuning inventory.tuning switch_time:fixed=0.25 weapons:name(prefab)<8> drop:name(prefab) max_stack:int32=99
    padding:padding(4)
component joint body:entity to:entity anchor:vec3 axis:vec3=0,0,1 to_anchor:vec3
    kind:choice(fixed|ball|hinge|slider|distance|spring) collide:bool padding:padding(6) limits:fixed<2>
    cone:fixed=180 rest:fixed frequency:fixed damping:fixed motor_speed:fixed motor_force:fixed break_force:fixed
    break_torque:fixed position:fixed
record transform position:vec3 rotation:quat
component joint_state on_body:transform on_other:transform first_length:fixed tension:fixed impulses:fixed[8]
component lifetime left:ticks
record team_score team:name(label) points:int32
singleton match time_limit:ticks score_limit:int32 kill_points:int32=1 blunder_points:int32=-1 player:name(prefab)
    teams:team_score<16> friendly_fire:bool ended:bool padding:padding(6)
component modifiers speed:fixed=1 jump:fixed=1 gravity:fixed=1
tuning navigation max_drop:fixed=3 budget:uint32=4000 padding:padding(4)
record waypoint x:int32 y:int32 z:int32
component navigator sought:entity goal:waypoint corners:waypoint<6> beyond:int32 best:int32 area:uint32=4294967295
    obstacles:uint32 ticket:uint32 stalled:uint16 age:uint16 status:choice(idle|planning|moving|arrived|no_path)
    landings:uint8 wants_search:bool met_obstacle:bool
component noise footsteps:fixed loudness:fixed tick:int64=-1
component obstacle
record target entity:entity socket:name(label) given:bool padding:padding(3) point:vec3
component orders move_to:target aim_at:target within:fixed turn_rate:fixed=360 fire:bool
    status:choice(idle|planning|moving|arrived|no_path) owner:int16=-1 squad:name(label)
list overlap entity:entity other:entity
component parent entity:entity socket:name(label) outlives:bool padding:padding(3) local:transform
component parked right:fixed
component pickup radius:fixed=0.7 returns:ticks away:ticks health:int32 armour:int32 weapon:name(prefab) ammo:int32
    item:name(label) count:int32=1 sound:name(label) dropped:bool padding:padding(3)
component plane attack:fixed
tuning plane.tuning acceleration:fixed=5 wing_area:fixed=25 air_density:fixed=1.225 lift:fixed=0.1 incidence:fixed=4
    stall_angle:fixed=15 drag:fixed=0.08 stability:fixed=3 pitch_rate:fixed=60 roll_rate:fixed=90 yaw_rate:fixed=15
    control_speed:fixed=25
component projectile owner:entity target:entity rests_on:entity stopped:bool clear_of_owner:bool flown:bool
    padding:padding(5)
tuning projectile.tuning gravity_scale:fixed=1 bounciness:fixed=0.6 friction:fixed=0.2 max_speed:fixed=2000
    stop_speed:fixed=0.05 turn_rate:fixed=180 mass:fixed=1 damage:int32 damage_type:name(label) bounce:bool face:bool
    padding:padding(6)
component protection left:ticks
component radial_force radius:fixed force:fixed owner:entity responses:responses falloff:choice(linear|constant)
    velocity_change:bool occlusion:bool=1 padding:padding(5)
component recoil kick:fixed recovery:fixed=10 limit:fixed=15 climb:fixed
component recovery quiet:ticks owed:fixed
component respawn
tuning respawn.tuning delay:fixed=3 protection:fixed safe_distance:fixed
list resting_contact contact:contact_cache poses:uint32
component riding ground_was:transform velocity:vec3
component route next:uint32
tuning route.tuning points:vec3<256> loop:bool navigate:bool padding:padding(6)
tuning scale factor:vec3=1,1,1
component score points:int32 kills:int32 deaths:int32
list search_turn next:uint32 debt:uint32
component seat driver:entity
tuning seat.tuning reach:fixed=1.5 position:vec3 exit:vec3 consumes:control_parts=1,0,1,1,0,0,0,0
component seated vehicle:entity
component senses heard:entity heard_at:vec3 heard_tick:int64=-1
tuning senses.tuning sight:fixed=50 fov:fixed=180 hearing:fixed=28 interval:ticks sees:responses=2,2
list sighting entity:entity other:entity
record socket name:name(label) padding:padding(4) position:vec3 rotation:quat
tuning sockets all:socket<16>
list sound entity:entity name:name(label) padding:padding(4) position:vec3 loudness:fixed=1
component spawn_point team:name(label)
component spin degrees:vec3
component team name:name(label)
component thruster force:fixed throttle:fixed=1
component trajectory target:target speed:fixed origin:vec3 heading:vec3 progress:fixed
    status:choice(starting|moving|blocked|arrived|lost) padding:padding(7)
tuning trajectory.tuning kind:choice(linear|arc|homing|shuttle|orbit|spline|custom) face:choice(automatic|false|true)
    push:choice(automatic|false|true) loop:bool padding:padding(4) duration:ticks wait:ticks height:fixed
    turn_rate:fixed=180 axis:vec3=0,0,1 points:vec3<64>
component transform position:vec3 rotation:quat
component use_held is_new:bool=1
component vacancy last:identity since:int64
component velocity linear:vec3
component water current:vec3 density:fixed=1000 drag:fixed=1
component weapon holder:entity cooldown:int32 trigger_held:bool padding:padding(3)
tuning weapon.tuning interval:fixed=0.1 spread:fixed range:fixed=10 push:fixed speed:fixed=10 loudness:fixed=1
    damage:int32 pellets:int32=1 damage_type:name(label) sound:name(label) effect:name(label) projectile:name(prefab)
    kind:choice(hitscan|projectile|custom) automatic:bool=1 padding:padding(6)
singleton world tick_rate:uint32=60 players:uint32 capacity:uint32 substeps:uint32 gravity:vec3=0,0,-9.8 seed:uint64=1
)"
