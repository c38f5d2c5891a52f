// Roads for tower defences: progress along them, and aim that follows their bends.
export { type Meeting, type Nearest, type Place, type Road, road, type Traveller } from './road.ts';
