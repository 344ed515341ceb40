// The page and the command each load these in their own way. See "imports" in package.json.
import type { PythonFiles } from '../../language';

export function loadPythonFiles(): Promise<PythonFiles>;
