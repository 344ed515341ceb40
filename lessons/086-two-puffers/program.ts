class Puffer {
  size = 1;

  gulp(water: number) {
    this.size += water;
  }

  copy(other: Puffer) {
    this.size = other.size;
  }
}

export default function controller() {
  const pip = new Puffer();
  const bo = new Puffer();
  pip.gulp(3);
  bo.gulp(1);
  pip.gulp(2);
  console.log(bo.size);
  bo.copy(pip);
  pip.gulp(4);
  console.log(pip.size);
  console.log(bo.size);
}
