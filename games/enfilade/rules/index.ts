import { kit } from 'tamaya';

export default kit().game({ id: 'enfilade', field: [400, 600] });
