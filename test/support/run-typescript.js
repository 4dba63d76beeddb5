// Runs the source with stock dependencies. On Node 20, `--import tsx` leaves worker threads out; this runs in each of them.
import {register} from 'tsx/esm/api';

register();
