import type { MapPlace } from '../../../maze/streets/place';

export const WELL_KNOWN: MapPlace[] = [
  { name: 'The Rocks', detail: 'Sydney', latitude: -33.8612, longitude: 151.2072 },
  { name: 'Montmartre', detail: 'Paris', latitude: 48.8865, longitude: 2.339 },
  { name: 'Greenwich Village', detail: 'New York', latitude: 40.7336, longitude: -74.0027 },
  { name: 'Seven Dials', detail: 'London', latitude: 51.5138, longitude: -0.127 },
  { name: 'Eixample', detail: 'Barcelona', latitude: 41.3917, longitude: 2.1649 },
  { name: 'Connaught Place', detail: 'New Delhi', latitude: 28.6328, longitude: 77.2197 },
  { name: 'La Condesa', detail: 'Mexico City', latitude: 19.4121, longitude: -99.1695 },
  { name: 'Bo-Kaap', detail: 'Cape Town', latitude: -33.9215, longitude: 18.4165 },
];
