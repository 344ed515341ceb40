import { ScoreStore } from '../../browser/score-store';
import { siteCourse } from '../site-course';

export const scores = new ScoreStore((await siteCourse).owner);
