import { kit } from 'tamaya';

export default kit().game({ id: 'ember', field: [640, 360] });
