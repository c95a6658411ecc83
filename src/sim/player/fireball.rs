//! What a hero with [`FireMario`] throws.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Fireball>("fireball").add_observer(burn_enemies);
}

const AT_ONCE: usize = 2;
const HAND_HEIGHT: i32 = 20;
const SPEED: Speed = Speed::from_steps(64);
const FIRST_FALL: Px = Px::new(4);
const BOUNCE: Px = Px::new(-3);
const GRAVITY: Gravity = Gravity::new(80, 3);
const BODY: Body = Body { half_width: 2, margin: 1, height: 6, step: 4, nimble: false };
const HITBOX: Hitbox = Hitbox::new(4, 0, 8).meets(Kinds::ENEMY);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fireball {
    thrower: Id,
}

pub(super) fn throw_fireballs(
    mut heroes: Query<(&Id, &mut Hero, &Position, &Facing), (With<FireMario>, Without<Scripted>)>,
    fireballs: Query<&Fireball>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for (&id, mut hero, position, &facing) in &mut heroes {
        let has_one_spare = || fireballs.iter().filter(|fireball| fireball.thrower == id).count() < AT_ONCE;
        if hero.pressed.contains(Buttons::RUN) && !hero.ducking && !hero.climbing && has_one_spare() {
            hero.threw_at = Some(clock.now);
            let hand = position.offset(0, -HAND_HEIGHT);
            let motion = (Velocity { x: SPEED * facing.0, y: FIRST_FALL }, facing, GRAVITY, BODY, Contacts::default());
            commands.spawn((
                id.child(clock.now, 0),
                Fireball { thrower: id },
                hand,
                motion,
                HITBOX,
                Look::new("fire", "ball"),
            ));
            commands.cue(Happening::Throw, hand);
        }
    }
}

pub(super) fn bounce_fireballs(
    mut fireballs: Query<(Entity, &Position, &mut Velocity, &mut Contacts), With<Fireball>>,
    scroll: Res<Scroll>,
    mut commands: Commands,
) {
    for (entity, &position, mut velocity, mut contacts) in &mut fireballs {
        if contacts.wall.is_some() {
            burst(entity, position, &mut commands);
        } else if !scroll.spans(position, Px::HALF_TILE) {
            commands.entity(entity).try_despawn();
        } else if contacts.floor {
            velocity.y = BOUNCE;
            contacts.floor = false;
        }
    }
}

fn burn_enemies(
    touch: On<Touch, Fireball>,
    fireballs: Query<(&Position, &Facing), With<Fireball>>,
    targets: Query<(), With<Hitbox>>,
    mut commands: Commands,
) {
    if let Ok((&position, facing)) = fireballs.get(touch.entity)
        && targets.contains(touch.other)
    {
        burst(touch.entity, position, &mut commands);
        commands.trigger(Blow { entity: touch.other, by: Weapon::Fire, toward: facing.0 });
    }
}

fn burst(fireball: Entity, position: Position, commands: &mut Commands) {
    commands.entity(fireball).try_despawn();
    commands.cue(Happening::Burst, position);
}
