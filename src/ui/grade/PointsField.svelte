<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    /** What counts while it is empty. */
    placeholder?: number | null;
    max: number;
    /** Null is an empty field. It returns false for a value that it refuses. */
    onset: (value: number | null) => boolean;
  }
  const { label, value, placeholder, max, onset }: Props = $props();

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const isEmpty = field.value === '' && !field.validity.badInput;
    if (!onset(isEmpty ? null : field.valueAsNumber)) field.value = String(value ?? '');
  }
</script>

<input
  class="field"
  type="number"
  aria-label={label}
  min="0"
  {max}
  step="any"
  placeholder={String(placeholder ?? '')}
  {value}
  {onchange}
/>
