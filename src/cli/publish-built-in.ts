import { zipFiles } from '../course/archive';
import { TEACHER_ZIP } from '../course/lesson';
import { openCourse, SITE } from './course-folder';
import { appFiles, courseFiles, publishCourse, serviceWorkerFor, writeFiles } from './site-files';

const source = await openCourse();
const files = courseFiles(await publishCourse(source), source, 'stock');
writeFiles(SITE, serviceWorkerFor(new Map([...appFiles(), ...files])));
writeFiles(SITE, files.set(TEACHER_ZIP, zipFiles(source.files)));
