/**
 * Behaves as the SCORM 1.2 API in Moodle's mod/scorm/datamodels/scorm_12.js does. A commit posts only
 * the values that differ from those of the commit before, and notes them before it posts. Scores are
 * held as numbers. `post` returns whether the server took them, and throws where there is no network,
 * as a synchronous request does. It uses nothing from outside, so it can be run in a page.
 */
export function moodlePlayer(stored, post) {
  const formats = {
    'cmi.core.lesson_status': /^(passed|completed|failed|incomplete|browsed)$/,
    'cmi.core.exit': /^(time-out|suspend|logout|)$/,
    'cmi.suspend_data': /^[^]{0,4096}$/,
  };
  const values = {
    'cmi.core.student_id': '7',
    'cmi.core.lesson_status': 'not attempted',
    ...stored,
  };
  const noted = { ...values };

  function commit() {
    const changed = Object.entries(values).filter(([name, value]) => noted[name] !== value);
    Object.assign(noted, values);
    return String(post(Object.fromEntries(changed.map(([name, value]) => [name, String(value)]))));
  }

  return {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue(name, value) {
      const isScore = name.startsWith('cmi.core.score.');
      const fits = isScore
        ? /^\d{0,3}(\.\d*)?$/.test(value) && value <= 100
        : formats[name].test(value);
      if (fits) values[name] = isScore ? Number(value) : value;
      return String(fits);
    },
    LMSCommit: commit,
    LMSFinish: commit,
  };
}
