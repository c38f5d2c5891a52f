import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { CANVAS_SIDE, dot, withoutRasterising } from '../canvas.ts';
import { type Contender, type Launch, RADIANS, type Scene } from '../scenes.ts';

export async function draw(scene: Scene): Promise<Contender> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: CANVAS_SIDE, height: CANVAS_SIDE, antialias: false });
  const texture = Texture.from(dot());
  const particles = Array.from(
    { length: scene.size },
    () => new Particle({ texture, x: 0.5, y: 0.5, anchorX: 0.5, anchorY: 0.5 }),
  );
  const container = new ParticleContainer({
    texture,
    particles,
    dynamicProperties: { position: true, rotation: true },
  });
  container.scale.set(CANVAS_SIDE / scene.height);
  const [vx, vy] = [new Float64Array(scene.size), new Float64Array(scene.size)];
  const launch = (i: number, { x, y, angle, speed }: Launch): void => {
    const particle = particles[i];
    particle.x = x;
    particle.y = y;
    particle.rotation = angle * RADIANS;
    vx[i] = Math.cos(particle.rotation) * speed;
    vy[i] = Math.sin(particle.rotation) * speed;
  };
  for (let i = 0; i < scene.size; i++) launch(i, scene.first());
  container.update();
  const { width, height } = scene;
  return {
    contacts: 0,
    tick() {
      for (let i = 0; i < particles.length; i++) {
        const x = (particles[i].x += vx[i]);
        const y = (particles[i].y += vy[i]);
        if (x < 0 || x > width || y < 0 || y > height) launch(i, scene.next());
      }
      renderer.render(container);
    },
    settle: withoutRasterising(renderer.canvas),
  };
}
