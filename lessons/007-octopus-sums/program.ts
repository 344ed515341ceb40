export default function controller() {
  console.log(3 * 8);
  console.log('3 * 8');
  console.log(2 + 3 * 8);
  console.log((8 - 2) * 3);
}
