var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function b(e){return e.children}function x(e,t){this.props=e,this.context=t,this.__g=0}function ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ee(e.__,e.__i+1)}function S(t){(8&t.__g||(t.__g|=8,n.push(t),i++))&&r==e.debounceRendering||((r=e.debounceRendering)||queueMicrotask)(te)}function te(){try{for(var t,o,s,c,l,u,f,p=1;n.length;)if(e.__k&&e.__k(),n.length>p&&n.sort(a),t=n.shift(),p=n.length,t&&8&t.__g&&(l=t.__P)&&(c=(o=t.__v).__e,u=[],f=[],(s=_({constructor:d},o)).__v=o.__v+1,e.vnode&&e.vnode(s),se(l,s,o,t.__n,l.namespaceURI,32&o.__u?[c]:null,u,c||ee(o),32&o.__u,f),s.__v=o.__v,s.__.__k[s.__i]=s,ue(u,s,f),o.__=o.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(i=n.length)&&(r||queueMicrotask)(te)}}function ne(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=C(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=se(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&fe(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=w(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function C(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,x=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=y(null,o):h(o)?o=S[a]=y(b,{children:o}):o.constructor===d&&o.__b?o=S[a]=y(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=re(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,x=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(x){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ee(s)),pe(s,s));return r}function w(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=w(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ee(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function re(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ie(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ae(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ie(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ie(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=l[t]||(l[t]=oe(t)),(e.__a||={})[t]=c,a=t!=(t=t.replace(s,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function oe(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[o]==null)n[o]=c++;else if(n[o]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function se(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,S,te,C,w,re,ie,ae,oe,se,ue,fe,he,ge,T=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=ce(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof T==`function`){h=s.length;try{if(C=n.props,w=(f=T.prototype)&&f.render,re=(f=T.contextType)&&i[f.__c],ie=f?re?re.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(w?n.__c=g=new T(C,ie):(n.__c=g=new x(C,ie),g.constructor=T,g.render=me),re&&re.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),w&&(g.__s||(g.__s=g.state),T.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,T.getDerivedStateFromProps(C,g.__s)))),y=g.props,S=g.state,g.__v=n,r.__c){if(C!==y&&w&&!T.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(C,ie),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(C,g.__s,ie)){n.__v!=r.__v&&(g.props=C,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ee(r);break e}g.componentWillUpdate&&g.componentWillUpdate(C,g.__s,ie),w&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,S,te)})}else w&&!T.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),w&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ie,g.props=C,g.__P=t,g.__g&=-5,ae=e.__r,oe=w?1:25;do g.__g&=-9,ae&&ae(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--oe);w&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),w&&r.__c&&g.getSnapshotBeforeUpdate&&(te=g.getSnapshotBeforeUpdate(y,S)),se=f&&f.type===b&&f.key==null?f.props.children:f,C.__P&&(f=c,a=(t=C.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&pe(e,e)}),r.__k=null),c=r.__k&&ee(r,0)),c=ne(t,se,n,r,i,a,o,s,c,l,u),C.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(he=o.indexOf(c||void 0))||(he=o.length);(ge=o[he-1])&&ge.nodeType==8;)he--;for(;he<o.length;he++)if(ge=o[he]){if(o[he]=null,ue){if(ge==fe)break}else{if(ge.nodeType!=8)break;ge.data.startsWith(`$s`)&&(fe=ce(ue=ge))}}}if(!ue){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;ue=c}(f=ce(ue=n.__c.__z||(n.__c.__z=ue)))?(n.__e=ue,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||le(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=de(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function ce(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function le(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(le))}function ue(t,n,r){for(var i=0;i<r.length;)fe(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function de(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,te=r.props||f,C=n.props,w=n.type;if(w==`svg`?a=`http://www.w3.org/2000/svg`:w==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(w?y.localName==w:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!w)return S.createTextNode(C);t=S.createElementNS(a,w,C.is?C:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(w){if(u=w==`template`&&t.content||t,o=w==`textarea`&&C.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(te={},d=0;d<t.attributes.length;d++)te[(y=t.attributes[d]).name]=y.value;for(d in te)y=te[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in C||d==`value`&&`defaultValue`in C||d==`checked`&&`defaultChecked`in C||ae(t,d,null,y,a);for(d in C)y=C[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||te[d]===y||ae(t,d,y,te[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(w==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(w))&&(a=`http://www.w3.org/1999/xhtml`),ne(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&ee(r,0),c,l),o&&o.some(v)),c&&w!=`textarea`||(d=`value`,w==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(w!=`progress`||b)||ae(t,d,b,te[d],a),d=`checked`,x!=null&&x!=t[d]&&ae(t,d,x,te[d],a))}else te===C||c&&t.data==C||(t.data=C);return t}function fe(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function pe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||fe(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&pe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=ce(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function me(e,t,n){return this.constructor(e,n)}function he(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,S(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+u++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var a,o,s;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((s=(o=a.constructor)&&o.getDerivedStateFromError)&&a.setState(o.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),s=1),s&&8&a.__g)return void(a.__g|=2)}catch(t){e=t}}throw i=0,e}},t=0,x.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),S(this)))},x.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),S(this))},x.prototype.render=b,n=[],i=0,a=function(e,t){return e.__v.__b-t.__v.__b},o=Symbol(),s=/(PointerCapture)$|Capture$/i,c=0,l={},u=0;var ge,T,_e,ve=Object.is,ye=0,be=[],xe=[],E=e,Se=E.__r,Ce=E.diffed,we=E.__c,Te=E.unmount;function Ee(e){var t=ge++;E.__h&&E.__h(T,t,ye||e),ye=0;var n=T.__H||(T.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function D(e){return ye=1,et(pt,e)}function et(e,t,n){var r,i=Ee(2);return i.t=e,i.__c||(i.__=[n?n(t):pt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);ve(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=T,T.__f||(T.__f=!0,T.shouldComponentUpdate=(r=T.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,ve(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function O(e,t){var n=Ee(3);!E.__s&&ft(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,T.__H.__h.push(n))}function k(e,t){var n=Ee(4);!E.__s&&ft(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,T.__h.push(n))}function tt(e){return ye=5,nt(function(){return{current:e}},[])}function nt(e,t){var n=Ee(7);return ft(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function rt(e){var t=T.context[e.__c],n=Ee(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(T)),t.props.value):e.__}function it(){for(var e=Ee(11),t=T.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function at(e){for(var t,n=[],r=function(){try{ut(t)}catch(r){e?E.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=xe.shift();)r();xe=n}function ot(){var e;do for(at(1);e=be.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ut),t.__h.some(dt),t.__h=[]}catch(n){t.__h=[],E.__e(n,e.__v)}}while(xe.length)}E.__k=at,E.__r=function(e){Se&&Se(e);var t=e.__c,n=t.__H;n&&(T==t?t.__h=[]:(n.__h.some(ut),n.__h.some(dt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),T=t,ge=0},E.diffed=function(e){Ce&&Ce(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&lt(be.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),T=null},E.__c=function(e,t){t.some(function(e){try{e.__h.some(ut),e.__h=e.__h.filter(function(e){return!e.__||dt(e)})}catch(t){e.__h=[function(){throw t}]}}),we&&we(e,t)},E.unmount=function(e){Te&&Te(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,lt(xe.push(r))}else ut(r)}catch(e){t=e}}),r.__H=void 0,t&&E.__e(t,r.__v))};var st=typeof requestAnimationFrame==`function`;function ct(e){var t=function(){clearTimeout(n),st&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=st&&requestAnimationFrame(t)}function lt(e){e!=1&&_e==E.requestAnimationFrame||((_e=E.requestAnimationFrame)||ct)(ot)}function ut(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function dt(e){e.__c=e.__()}function ft(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!ve(t,e[n])})}function pt(e,t){return typeof t==`function`?t(e):t}var mt=Symbol.for(`pv`),ht=0;function A(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:mt,__v:--ht,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var gt=1e4,_t={current:null};function vt(){return A(`div`,{ref:_t,class:`unseen`,"aria-live":`polite`})}function yt(e){if(!_t.current)return;let t=_t.current.appendChild(document.createElement(`p`));t.textContent=e,setTimeout(()=>t.remove(),gt)}function bt(e,t){O(()=>{if(!e)return;let t=setTimeout(()=>yt(e));return()=>clearTimeout(t)},[e,t])}function xt({table:e,text:t,...n}){return bt(t,e.moves.length),A(`p`,{role:`status`,"aria-live":`off`,...n,children:t})}function j(e,t){return[e,...Object.keys(t).filter(e=>t[e])].join(` `)}var St=`folkplay.1.`,Ct=new Map;function wt(e){try{return e(localStorage)}catch{return null}}var Tt=e=>Ct.get(e)??wt(t=>t.getItem(St+e));function Et(e,t){Ct.set(e,t)}function en(e,t){try{localStorage.setItem(St+e,t),Ct.delete(e)}catch{Et(e,t)}}var tn=e=>Ct.has(e);function nn(e){Ct.delete(e),wt(t=>t.removeItem(St+e))}function rn(e){let t=wt(Object.keys)?.filter(e=>e.startsWith(St))??[];return[...new Set([...t.map(e=>e.slice(11)),...Ct.keys()])].filter(t=>t.startsWith(e))}var an={en:`English`,fr:`Français`,pl:`Polski`,"pt-BR":`Português (Brasil)`,vi:`Tiếng Việt`},on=Object.keys(an),sn=e=>e.toLowerCase().split(`-`)[0],cn=e=>e.flatMap(e=>on.filter(t=>sn(t)===sn(e)))[0]??`en`,ln={language:`en`,source:``},un=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),dn=function(e,t){return new URL(e,t).href},fn={},pn={},mn=function(e){return e.pathname.endsWith(`.css`)},hn=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},gn=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=dn(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=mn(i);return hn(fn,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?pn[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:un,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete pn[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(pn[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},_n=Object.assign({"../../locales/fr.ftl":()=>gn(()=>import(`./fr-DwnTP4t3.js`).then(e=>e.default),[],import.meta.url),"../../locales/pl.ftl":()=>gn(()=>import(`./pl-Bl9ZKQ70.js`).then(e=>e.default),[],import.meta.url),"../../locales/pt-BR.ftl":()=>gn(()=>import(`./pt-BR-CrxwBwS-.js`).then(e=>e.default),[],import.meta.url),"../../locales/vi.ftl":()=>gn(()=>import(`./vi-Dg4iVioC.js`).then(e=>e.default),[],import.meta.url)}),vn=cn([Tt(`language`)??``,...navigator.languages]),yn=await _n[`../../locales/${vn}.ftl`]?.().catch(()=>void 0),bn=yn===void 0?ln:{language:vn,source:yn},xn=class{constructor(e){this.value=e}valueOf(){return this.value}},M=class extends xn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},Sn=class extends xn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},Cn=class e extends xn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof xn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof xn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},wn=100,Tn=`⁨`,En=`⁩`;function er(e,t,n){return n===t||n instanceof Sn&&t instanceof Sn&&n.value===t.value||t instanceof Sn&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function tr(e,t,n){return t[n]?ur(e,t[n].value):(e.reportError(RangeError(`No default`)),new M)}function nr(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=rr(e,i.value):n.push(rr(e,i));return{positional:n,named:r}}function rr(e,t){switch(t.type){case`str`:return t.value;case`num`:return new Sn(t.value,{minimumFractionDigits:t.precision});case`var`:return ir(e,t);case`mesg`:return ar(e,t);case`term`:return or(e,t);case`func`:return sr(e,t);case`select`:return cr(e,t);default:return new M}}function ir(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new M(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new M(`$${t}`);if(n instanceof xn)return n;switch(typeof n){case`string`:return n;case`number`:return new Sn(n);case`object`:if(Cn.supportsValue(n))return new Cn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new M(`$${t}`)}}function ar(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new M(t);if(n){let i=r.attributes[n];return i?ur(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new M(`${t}.${n}`))}return r.value?ur(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new M(t))}function or(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new M(i);if(n){let t=a.attributes[n];if(t){e.params=nr(e,r).named;let n=ur(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new M(`${i}.${n}`)}e.params=nr(e,r).named;let o=ur(e,a.value);return e.params=null,o}function sr(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new M(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new M(`${t}()`);try{let t=nr(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new M(`${t}()`)}}function cr(e,{selector:t,variants:n,star:r}){let i=rr(e,t);if(i instanceof M)return tr(e,n,r);for(let t of n)if(er(e,i,rr(e,t.key)))return ur(e,t.value);return tr(e,n,r)}function lr(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new M;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>wn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${wn}`);r&&n.push(Tn),n.push(rr(e,i).toString(e)),r&&n.push(En)}return e.dirty.delete(t),n.join(``)}function ur(e,t){return typeof t==`string`?e.bundle._transform(t):lr(e,t)}var dr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function fr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var pr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function mr(e,t){let n=e[0];if(n instanceof M)return new M(`NUMBER(${n.valueOf()})`);if(n instanceof Sn)return new Sn(n.valueOf(),{...n.opts,...fr(t,pr)});if(n instanceof Cn)return new Sn(n.toNumber(),{...fr(t,pr)});throw TypeError(`Invalid argument to NUMBER`)}var hr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function gr(e,t){let n=e[0];if(n instanceof M)return new M(`DATETIME(${n.valueOf()})`);if(n instanceof Cn||n instanceof Sn)return new Cn(n,fr(t,hr));throw TypeError(`Invalid argument to DATETIME`)}var _r=new Map;function vr(e){let t=Array.isArray(e)?e.join(` `):e,n=_r.get(t);return n===void 0&&(n=new Map,_r.set(t,n)),n}var yr=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:mr,DATETIME:gr,...t},this._useIsolating=n,this._transform=r,this._intls=vr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new dr(this,n,t);try{return lr(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new M().toString(r);throw e}}},br=/^(-?[a-zA-Z][\w-]*) *= */gm,xr=/\.([a-zA-Z][\w-]*) *= */y,Sr=/\*?\[/y,Cr=/(-?[0-9]+(?:\.([0-9]+))?)/y,wr=/([a-zA-Z][\w-]*)/y,Tr=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Er=/^[A-Z][A-Z0-9_-]*$/,ei=/([^{}\n\r]+)/y,ti=/([^\\"\n\r]*)/y,ni=/\\([\\"])/y,ri=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,ii=/^\n+/,ai=/ +$/,oi=/ *\r?\n/g,si=/( *)$/,ci=/{\s*/y,li=/\s*}/y,ui=/\[\s*/y,di=/\s*] */y,fi=/\s*\(\s*/y,pi=/\s*->\s*/y,mi=/\s*:\s*/y,hi=/\s*,?\s*/y,gi=/\s+/y,_i=class{constructor(e){this.body=[],br.lastIndex=0;let t=0;for(;;){let n=br.exec(e);if(n===null)break;t=br.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(xr);){let t=o(xr),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(ei)&&(r=o(ei)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=ee(i.value,ii),u([i],i.length)):r?ee(r,ai):null}function u(r=[],i){for(;;){if(n(ei)){r.push(o(ei));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=ee(s,ai));let c=[];for(let e of r)e instanceof vi&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(ci,SyntaxError);let e=f();if(i(li))return e;if(i(pi)){let t=h();return i(li,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(Tr)){let[,e,t,n=null]=a(Tr);if(e===`$`)return{type:`var`,name:t};if(i(fi)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(Er.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(hi)}}function m(){let e=f();return e.type===`mesg`&&i(mi)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(Sr);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ui,SyntaxError);let e;return e=n(Cr)?v():{type:`str`,value:o(wr)},i(di,SyntaxError),e}function _(){if(n(Cr))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(Cr),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ti),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(ni))return o(ni);if(n(ri)){let[,e,t]=a(ri),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(gi),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return S(e.slice(n,t))}return e[t-1]===` `&&S(e.slice(n,t))}function ee(e,t){return e.replace(t,``)}function S(e){return new vi(e.replace(oi,`
`),si.exec(e)[1].length)}}},vi=class{constructor(e,t){this.value=e,this.length=t}},yi=new _i(`### Folkplay: English. docs/languages.md says how to correct this file.

## Everywhere

language = Language
tagline = Games from the schoolyard and the corner bar. Pull up a chair.
reconnecting = The connection is down. Trying again…
move-pending = The connection is down. Your move will be sent when it is back.
move-not-played = Your move was not played: the game changed while the connection was down.
loading = Loading the game…
saving = Saving for offline play
unstored = This browser is not storing games, as it is full or set not to. You can play on, but they will be lost when the page closes.
unfetched = This game has to be downloaded once. Connect to the internet, and try again.
crashed = The engine has failed. Reload the page to go on.
close = Close
# The name of a lone player. Where it is a message's $name, $who is "you".
you = You

## Home, and setting up a game

lobby = Play with friends
past-games = My games
take-part = Take part in the study
play = Play
game-button = { $label }: { $game }
back-to = Back to your game of { $game }
options = Options
the-game = The game
who-plays = Who plays
fine-tuning = Fine tuning
seat = Seat { $seat }
played-by = Played by
person = A person
open-seat = Open seat
access = Table
access-screen = This screen
access-private = By invitation
access-public = In the lobby
access-screen-help = People take turns at this device.
access-private-help = Friends join or watch by a link, a QR code or a short code.
access-public-help = Anyone on this server may take an open seat, or watch.
clock = Clock
no-clock = No clock
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s a move
    }
name = Name
your-name = Your name
numbered-player = Player { $seat }
thinking-time = Engine thinking time
seconds = { $seconds } s a move
pace = Pace
pace-relaxed = Relaxed
pace-normal = Normal
pace-brisk = Brisk
pace-instant = Instant
position = Set-up position
start = Start the game
open-table = Open the table

## At the table

all-games = All games
gone-title = There is no such table
gone-why = The link is mistyped, or everyone left before the game began.
offer-undo = Undo
offer-hint = Hint
offer-stop = Draw
offer-resign = Resign
offer-pause = Pause
offer-resume = Resume
offer-hurry = Move now
offer-rematch = Rematch
next-match = Next match
count = Count
accept = Accept
decision-of = How { $name } decided
resign-title = Resign this game?
resign-warning =
    { $sides ->
        [2] It ends now, and the other side wins.
       *[other] It ends now, and the leader among the others wins.
    }
resign-yes = Resign
draw-title = { $name } offers a draw
draw-warning = { $other }, do you accept? The game would end now.
draw-yes = Accept the draw
count-title = Stop and count?
# $forecast is one of the three would-… messages. $people is how many $others there are.
count-warning =
    { $people ->
        [0] Counted now, { $forecast }.
       *[other] Counted now, { $forecast }. { $others }, do you agree?
    }
count-agree = Agree to count
count-offer = Offer to count
would-win =
    { $lead ->
        [0] { $name } would win
       *[other] { $name } would win by { $lead }
    }
would-win-you =
    { $lead ->
        [0] you would win
       *[other] you would win by { $lead }
    }
would-draw = it would be a draw
# The next two are the $stop of the four after them, where $count is how many $names there are.
stop-draw = draw
stop-count = count
stop-made =
    { $count ->
        [1] { $names } offers a { $stop }
       *[other] { $names } offer a { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } is considering a { $stop }…
       *[other] { $names } are considering a { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } declines: too early for a { $stop }
       *[other] { $names } decline: too early for a { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } declines the { $stop }, and plays on
       *[other] { $names } decline the { $stop }, and play on
    }
keep-playing = Keep playing
history = History
clock-of = Clock: { $name }
away = Not connected
stood-in = A bot is standing in
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Games won: { $wins }
       *[other] Games won: { $wins } · { $draws } drawn
    }
progress = { $done } of { $goal } matches played
progress-done = { $done } matches played. Thank you!
your-turn = Your turn
to-play = { $name } to play
thinking = { $name } is thinking…
paused = Paused
seeking-hint = Looking for a hint…
pass-to = Pass the screen to { $name }
reveal = Show my cards
reveal-when = Make sure that nobody else is looking.
you-win = You win!
wins =
    { $size ->
        [1] { $team } wins
       *[other] { $team } win
    }
draw = A draw
reason-board = Good game!
reason-resignation = By resignation
reason-time = On time
reason-agreement = By agreement
reason-forfeit = By forfeit
first = First move
previous = Previous move
next = Next move
last = Last move
ply = Ply
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board

## Playing with people at other screens

online-open-a-table = Open a table
online-open-table-of = Open a table: { $game }
online-have-a-code = A friend's code
online-join = Join
online-watch = Watch
online-open-tables = In the lobby
online-empty-lobby = Nobody is here just now. Open a table, and let bots fill it if nobody comes.
online-open-seats =
    { $count ->
        [one] { $count } open seat
       *[other] { $count } open seats
    }
online-seats = Seats
online-team = Team { $side }
online-you = you
online-sit = Sit here
online-sit-at = Sit here: seat { $seat }
online-leave = Get up
online-free = Free the seat
online-waits-for = The game starts when { $name } is back.
online-called-off = Nobody made the first move, so the game was called off.
online-starts-when-full = The game starts when every seat is taken.
online-started-by = { $name } starts the game, from miniTruco.
online-bots = Rather not wait?
online-start-with-bots = Start with bots
online-start-now = Start
online-invite = Invite
online-link = Link
online-copy = Copy
online-copied = Copied
online-code = Code
online-qr-code = QR code of the link
online-scan = Scan it with a phone's camera, or send the link.
online-only-here = Only this computer can open the link. For phones and friends, run: { $command }
online-chat = Chat
online-message = Message
online-send = Send
online-good-luck = Good luck!
online-nice-move = Nice move!
online-oops = Oops!
online-your-turn = Your turn
online-good-game = Good game!
online-thanks = Thanks!
online-spectator = watching
# The next five are the $what of the three after them.
online-asked-undo = a takeback
online-asked-hint = hints for everyone
online-asked-stop = a draw
online-asked-rematch = a rematch
online-asked-count = a count ({ $forecast })
online-asks = { $name } asks for { $what }
online-awaits = Waiting for { $names } to agree to { $what }
online-declined = { $name } declined { $what }
online-agree = Agree
online-decline = Decline
online-watching =
    { $others ->
        [0] You are watching
       *[other] You and { $others } more are watching
    }
online-spectators = { $count } watching
online-stand-in-soon = { $name } has dropped out. A bot stands in after { $seconds } s.
online-stands-in = A bot plays for { $name } until they are back.
online-stand-in-moved = A bot made the last move for { $name }.
online-choice-soon = { $name } has dropped out, and has { $seconds } s to come back.
online-deserted = { $name } has left the game.
online-claim-win = Claim the win
online-claim-draw = Call it a draw
online-claim-bot = Play on against a bot
online-call-off-soon = With no first move, the game is called off in { $seconds } s.
online-bot-missing = This server no longer offers the bot that plays { $name }.

## Past games

past-none = Your games will be here, to replay or download.
past-whose = These are the games played from this browser.
past-versus = { $one } vs { $other }
past-unfinished = Not finished
past-won = You won
past-lost = You lost
past-won-by = { $team } won
past-resume = Go on
past-replay = Replay
past-download = Download
past-download-as = Download as { $format }
past-more = Older games

## The study

study-title = The study
study-about = How does a program fare against people? Say how well you play, and play { $goal } matches if you can. There are no hints and no takebacks.
study-kept = Your name, your level and your moves are kept on this server. The results page shows only totals.
study-game = Game
study-player = Opponent
study-subject = { $game } against { $player }
study-level = How well do you play this game?
study-beginner = Beginner
study-intermediate = Intermediate
study-advanced = Advanced
study-start = Play a match
study-see-results = See the results
study-results = The study's results
study-none = No match has been played yet.
study-method = Wins and losses are the volunteers', as shares of their finished matches. Each whisker is a 95% Wilson interval that takes the matches as independent. A match left for 30 minutes is counted apart, as abandoned.
study-volunteers =
    { $count ->
        [one] { $count } volunteer
       *[other] { $count } volunteers
    }
study-finished =
    { $count ->
        [one] { $count } match finished
       *[other] { $count } matches finished
    }
study-drawn = { $count } drawn
study-abandoned = { $count } abandoned
study-won = Won
study-lost = Lost
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Board, { $width } by { $height }
board-keys = Aim with the arrow keys, and choose with Enter
board-confirm = Play { $point }
board-hint = Hint: try { $move }

## Five in a row

gomoku-rules-freestyle = Five or more in a row
gomoku-rules-standard = Exactly five in a row
gomoku-rules-caro = Five in a row, not blocked at both ends
gomoku-rules-caro-exact = Exactly five, not blocked at both ends
gomoku-rules-renju = Five in a row, with limits on Black
gomoku-overline-fails = Five or more, not blocked at both ends
gomoku-edge-blocks = the edge blocks
gomoku-blocked-ends = Blocked ends (chặn hai đầu)
# The next two follow "Your turn: ".
gomoku-lay =
    { $stones ->
        [one] lay the last stone, for an even game
       *[other] lay { $stones } stones, for an even game
    }
gomoku-pick = pick a side. { $colour } moves next
gomoku-choose = Play { $colour }
gomoku-add-two = Add two
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: two more
gomoku-colour-black = Black
gomoku-colour-white = White
gomoku-colour-green = Green
gomoku-colour-red = Red
gomoku-forbidden = { $point } is forbidden to Black
gomoku-no-moves = Line up five: across, down or on a slant.
gomoku-position-help = Rows joined by /, with 0 for empty, N for the first player and B for the second.

## Draughts

draughts-variant-brazilian = Brazilian rules
draughts-variant-international = International rules
draughts-variant-russian = Russian rules
draughts-variant-english = English rules
draughts-draws = { $federation } draws
draughts-no-draws = no draw counts
draughts-rule-king-moves = only kings move, no capture
draughts-rule-short-ending = a short ending with kings
draughts-rule-three-pieces = three pieces against a king
draughts-rule-three-kings = three or more kings against one
draughts-rule-five-pieces = 4–5 pieces, same material
draughts-rule-seven-pieces = 6–7 pieces, same material
draughts-man =
    { $colour ->
        [white] white man
       *[black] black man
    }
draughts-king =
    { $colour ->
        [white] white king
       *[black] black king
    }
draughts-empty = empty
draughts-jumped = jumped
draughts-target = move here
draughts-bound = must capture
draughts-movable = can move
draughts-flip = Flip the board
draughts-take-back = Take back
draughts-must-capture = Capturing is compulsory
draughts-must-take-most = You must take the most: { $pieces } pieces
draughts-keep-jumping = Keep jumping
draughts-which-way = Which way? Choose the next square
draughts-cannot-move = That piece has no move
draughts-draw-counts = Counts towards a draw
draughts-repetition = The same position twice
draughts-draw-in =
    { $moves ->
        [one] draw in { $moves } move
       *[other] draw in { $moves } moves
    }
draughts-third-time = a third time draws
draughts-no-pieces =
    { $colour ->
        [white] White has no pieces left
       *[black] Black has no pieces left
    }
draughts-blocked =
    { $colour ->
        [white] White is blocked, and cannot move
       *[black] Black is blocked, and cannot move
    }
draughts-repeated = The same position, for the third time
draughts-count-ran-out = The count ran out: { $rule }
draughts-no-moves = Move on the dark squares, and jump to capture. A side that cannot move has lost.
draughts-position-help = A FEN, such as W:W21,22,K30:B9,10: who moves, then each colour. K is a king.

## Dots

dots-rules-classic = Classic rules: a loop captures at once
dots-rules-russian = Russian rules: you may ground to end the game
dots-rules-polish = Polish rules: you draw the loops, and pools count
dots-classic = Classic
dots-russian = Russian
dots-polish = Polish
dots-no-moves-classic = Close a loop of your dots round another's to capture them. Diagonals join too.
dots-no-moves-russian = Close a loop round the other's dots. Link yours to the edge, and you can ground.
dots-no-moves-polish = Close a loop round the other's dots, then capture when you choose.
dots-position-help = SGF set-up text, such as SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Ground
dots-move-stop = Stop
dots-lead = by { $lead }
dots-can-capture = Capture as drawn, redraw it, or leave it for later
dots-capture = Capture
dots-redraw = Redraw
dots-decline = Dot only
dots-how-to-redraw = Tap your dots in order, back round to the first
dots-back = Back
dots-cancel = Cancel
dots-weigh-grounding = Ground…
dots-ground = Ground and end
# This is the $dots of the next four.
dots-given-up =
    { $count ->
        [0] no dots
        [one] { $count } dot
       *[other] { $count } dots
    }
dots-grounding-wins = You would give up { $dots }, and win by { $margin }
dots-grounding-loses = You would give up { $dots }, and lose by { $margin }
dots-grounding-draws = You would give up { $dots }, and draw
dots-grounded = { $name } grounded, and gave up { $dots }
dots-hint-ground = Hint: ground now
dots-offered = { $offer }: { $forecast }
dots-full = The sheet is full
dots-counted = Stopped and counted
dots-rounded = Counted; the odd half is rounded against { $name }
dots-final-count = The count
# $komi is empty, or such as " + 0.5".
dots-sum = { $captured } captured + { $free } in pools × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, first to 12, no raising back
       *[on] { $mode }, first to 12
    }
truco-in-pairs = In pairs
truco-position-help = The score by side, then the seat that leads: 10-4/2.
truco-rank =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } of diamonds
        [e] { $rank } of spades
        [c] { $rank } of hearts
       *[p] { $rank } of clubs
    }
truco-hidden-card = Hidden card
truco-manilha = { $card }, manilha
# The manilha of clubs, the highest card.
truco-zap = { $card }, manilha
truco-played-down = { $card }, face down
truco-hand-of = Hand: { $name }
truco-trick = On the table
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } of { $target } points
truco-stake = Stake
truco-trick-mark =
    { $outcome ->
        [won] Trick { $trick }: won
        [lost] Trick { $trick }: lost
        [tied] Trick { $trick }: tied
       *[open] Trick { $trick }: not decided
    }
truco-i-accept = I accept
truco-i-fold = I fold
truco-play-hand = Play the hand
truco-accept = Accept { $stake }
truco-fold = Fold
truco-fold-cost = gives { $cost }
truco-face-down = Face down
truco-dealing = Dealing…
truco-answer = Play for { $stake }, or fold?
truco-decide = Mão de { $score }: play, or fold?
truco-deciding = Mão de { $score } for { $team }
truco-blind = Mão de ferro, played blind. { $turn }
truco-choose-down = Choose the card to hide
truco-any-card = any card, as none can be seen
truco-hint = Hint: { $advice }
truco-hand = Hand { $number }
# A picture of the card follows.
truco-played = { $name } played
truco-hid = { $name } played face down
truco-raised = { $name } called { $shout }
# This is the $points of the next two.
truco-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
truco-accepted = { $name } accepted, for { $points }
truco-won-hand = { $team } won { $points }
truco-folded = { $name } folded
truco-took-trick = { $name } took the trick
truco-trick-tied = The trick was tied
truco-why = Why?
truco-hand-tied = Nobody scored

## Truco: why an engine played as it did

reasons-holding = It held
reasons-chances = The moves that it weighed
reasons-raise = Raise
reasons-accept = Accept
reasons-fold = Fold
reasons-play = Play
reasons-down = face down
reasons-chosen = its choice
reasons-likely = What it thought that seat { $seat } held
reasons-any-of-rank = Any { $rank }
reasons-aggression = Aggression index of its opponents: { $index }
reasons-passive = Passive
reasons-aggressive = Aggressive
reasons-controller-action = Which card, and whether to raise
reasons-controller-reaction = Whether to accept
reasons-controller-eleven = Whether to play the mão de 11
reasons-controller-bluff = Whether to bluff
reasons-controller-induction = Whether to lay a trap
reasons-inputs = Inputs
reasons-rules = Rules that fired
reasons-rule = Rule { $number }
reasons-no-rule = No rule fired.
# A fuzzy rule is these two, each filled with the clauses after them.
reasons-if = If { $clauses } then
reasons-then = { $clauses }.
reasons-is = { $variable } is { $term }
reasons-is-not = { $variable } is not { $term }
reasons-and = and
reasons-or = or
reasons-no-card = none
reasons-undecided = undecided
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Tricks so far
reasons-label-table = This trick
reasons-label-highest = Highest card
reasons-label-middle = Middle card
reasons-label-lowest = Lowest card
reasons-label-opponent_card = Opponent's card
reasons-label-partner_card = Partner's card
reasons-label-our_gap = Our gap to 12
reasons-label-their_gap = Their gap to 12
reasons-label-aggression = Their aggression

## Truco: the names in the fuzzy player's rules

fuzzy-accept = accept
fuzzy-aggression = aggression
fuzzy-bluff = bluff
fuzzy-card = card
fuzzy-feign = feign
fuzzy-highest = highest
fuzzy-middle = middle
fuzzy-lowest = lowest
fuzzy-lead = lead
fuzzy-manilhas = manilhas
fuzzy-opponent_card = opponent card
fuzzy-partner_card = partner card
fuzzy-our_gap = our gap
fuzzy-their_gap = their gap
fuzzy-play = play
fuzzy-position = position
fuzzy-raise = raise
fuzzy-raise_back = raise back
fuzzy-seats = seats
fuzzy-stake = stake
fuzzy-table = table
fuzzy-their_raise = their raise
fuzzy-tricks = tricks
fuzzy-aggressive = aggressive
fuzzy-ahead = ahead
fuzzy-alive = alive
fuzzy-always = always
fuzzy-barred = barred
fuzzy-beatable = beatable
fuzzy-behind = behind
fuzzy-closed = closed
fuzzy-early = early
fuzzy-empty = empty
fuzzy-enough = enough
fuzzy-equal = equal
fuzzy-fair = fair
fuzzy-four = four
fuzzy-good = good
fuzzy-hidden = hidden
fuzzy-high = high
fuzzy-large = large
fuzzy-last = last
fuzzy-level = level
fuzzy-lost = lost
fuzzy-low = low
fuzzy-manilha = manilha
fuzzy-medium = medium
fuzzy-moderate = moderate
fuzzy-never = never
fuzzy-none = none
fuzzy-often = often
fuzzy-one = one
fuzzy-open = open
fuzzy-opening = opening
fuzzy-ordinary = ordinary
fuzzy-ours = ours
fuzzy-passive = passive
fuzzy-possible = possible
fuzzy-rarely = rarely
fuzzy-safe = safe
fuzzy-several = several
fuzzy-shaky = shaky
fuzzy-small = small
fuzzy-sometimes = sometimes
fuzzy-strong = strong
fuzzy-tied = tied
fuzzy-two = two
fuzzy-weak = weak
fuzzy-winning = winning

## The server's catalog: games

game-caro = Caro
game-caro-summary = Five in a row on squared paper, unless both ends are blocked
game-truco = Truco
game-truco-summary = Three cards, four manilhas and a good bluff: the first to twelve wins
game-damas = Damas
game-damas-summary = Brazilian draughts: flying kings, and you must take the most
game-kropki = Kropki
game-kropki-summary = Two pens and squared paper: draw a loop around the other's dots
game-gomoku = Gomoku
game-gomoku-summary = Stones on a wooden board: the first to five in a row wins
game-renju = Renju
game-renju-summary = Gomoku made fair: some of Black's strongest moves are forbidden
game-planete-h = Planète H
game-planete-h-summary = Green tiles against red bombs: exactly five in a row
game-draughts = Draughts
game-draughts-summary = The international game, on a hundred squares
game-shashki = Shashki
game-shashki-summary = Russian draughts: choose any capture, and be crowned on the way
game-checkers = Checkers
game-checkers-summary = English draughts: men take forwards, and kings move one step
game-dots = Dots
game-dots-summary = The Russian sport: a full sheet, and you may stop once you are safe

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Rules
option-gomoku-rules-about = Which rows win
option-dots-rules-about = How dots are captured, and how the game ends
option-size = Size
option-gomoku-size-about = The board: a side or WIDTHxHEIGHT, from 5 to 50
option-dots-size-about = The board: a side or WIDTHxHEIGHT, from 3 to 52
option-edge = Edge
option-edge-about = In caro: whether the edge of the board blocks a row
option-closed-overline = Closed overline
option-closed-overline-about = In caro: whether six or more win when both ends are blocked
option-opening = Opening
option-opening-about = With swap2, seat 1 lays three stones and seat 2 picks a colour
option-seats = Seats
option-truco-seats-about = One against one, or pairs
option-dots-seats-about = How many play; more than two under classic rules
option-mode = Mode
option-mode-about = The deck, the manilhas and the stakes
option-reraise = Reraise
option-reraise-about = Whether a raise may be answered with a higher one
option-ferro = Ferro
option-ferro-about = Whether cards are seen when both sides are on eleven
option-variant = Variant
option-variant-about = The board, and how pieces move and capture
option-draws = Draws
option-draws-about = Whose draw rules apply: the variant's own, a federation's, or only repetition
option-start = Start
option-start-about = The dots that stand at the start
option-komi = Komi
option-komi-about = Points given to the second seat, in steps of 0.5
option-base-dot = Base dot
option-base-dot-about = The points for capturing a dot that has formed a base
option-lost-dot = Lost dot
option-lost-dot-about = The points taken off for each of one's own dots lost
option-book = Book
option-book-about = Play from the opening book
option-learn = Learn
option-learn-about = Learn from its games, and avoid the moves that lost
option-eval = Eval
option-gomoku-eval-about = The evaluation: Planète H's, or that of Caro on Android
option-draughts-eval-about = The evaluation: the pieces alone, or the fitted patterns of master
option-near = Near
option-near-about = Try only points within this many cells of a stone
option-style = Style
option-style-about = Intermediate bluffs; advanced also feigns weakness and raises back
option-set = Set
option-set-about = The built-in templates to play by

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = On
choice-off = Off
choice-freestyle = Freestyle
choice-standard = Standard
choice-caro = Caro
choice-caro-exact = Caro-exact
choice-renju = Renju
choice-open = Open
choice-blocks = Blocks
choice-wins = Wins
choice-fails = Fails
choice-free = Free
choice-swap2 = Swap2
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Seen
choice-blind = Blind
choice-brazilian = Brazilian
choice-international = International
choice-russian = Russian
choice-english = English
choice-own = Own
choice-cbjd = Cbjd
choice-fmjd64 = Fmjd64
choice-fmjd = Fmjd
choice-wcdf = Wcdf
choice-none = None
choice-rules-classic = Classic
choice-rules-russian = Russian
choice-rules-polish = Polish
choice-empty = Empty
choice-cross = Cross
choice-double-cross = Double-cross
choice-four-crosses = Four-crosses
choice-table = Table
choice-groups = Groups
choice-squares = Squares
choice-material = Material
choice-patterns = Patterns
choice-basic = Basic
choice-intermediate = Intermediate
choice-advanced = Advanced
choice-learned = Learned
choice-classic = Classic

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Master
player-master-about = The strongest engine
player-truco-master-about = The strongest player: close to unbeatable in two-seat Paulista
player-level1 = Level 1
player-level1-about = Has just learned the rules
player-level2 = Level 2
player-level2-about = A beginner
player-level3 = Level 3
player-level3-about = Plays now and then
player-level4 = Level 4
player-level4-about = Plays often
player-level5 = Level 5
player-level5-about = A keen player
player-level6 = Level 6
player-level6-about = A strong player
player-level7 = Level 7
player-level7-about = The last step before master
player-adaptive = Adaptive
player-adaptive-about = Master, leaning on what it has seen of this opponent
player-fuzzy = Fuzzy
player-fuzzy-about = Rules of thumb in fuzzy logic. It bluffs, and explains itself after each hand
player-genetic = Genetic
player-genetic-about = Textbook alpha-beta with evolved weights
player-templates = Templates
player-templates-about = Pictures of good shapes, and a short alpha-beta
player-alphabeta = Alphabeta
player-alphabeta-about = Textbook alpha-beta with iterative deepening
player-minimax = Minimax
player-minimax-about = Textbook minimax
player-dots-minimax-about = Textbook minimax on captured dots
player-mcts = Mcts
player-mcts-about = Monte Carlo tree search
player-truco-mcts-about = Monte Carlo tree search over samples of the hidden cards
player-random = Random
player-random-about = Any legal move

## The server's catalog: a bot that its owner has added

own-bot = A bot of this server's own

## Settings

settings-title = Settings
settings-theme = Theme
settings-system = Automatic
settings-light = Light
settings-dark = Dark
settings-sound = Sound
settings-on = On
settings-off = Off

## Levels

ladder-level-of = Level: { $game }
ladder-try = Try { $level }

## What only screen readers say

announce-new-game = A new game begins
announce-back-to = Back to the position after move { $move }
announce-back-to-start = Back to the start
announce-played = { $name } played { $move }
announce-empty = { $point }: empty
announce-placed = { $name } played { $colour } on { $point }
announce-stone = { $point }: { $colour }
announce-moved = { $name } moved from { $from } to { $to }
announce-jumped = { $name } jumped from { $from } to { $to }, capturing on { $squares }
announce-crowned = The man on { $square } is now a king
announce-captured = { $name } made a capture. The score is { $score }
announce-dot = { $point }: dot of { $name }
announce-captured-dot = { $point }: captured dot of { $name }
announce-in-base = { $point }: inside a base of { $name }
announce-chain-at = The chain is now at { $point }
announce-chain-closed = The chain is closed
announce-vira = The vira is the { $card }
announce-dealt = Your cards are: { $cards }

## The analysis board

analysis-title = Analysis
analysis-game = Game
analysis-from-the-start = From the start
analysis-set-up = Set up a position
analysis-paste = Paste a record, a position or moves
analysis-open = Open
analysis-open-file = Open a file…
analysis-reading = Reading…
analysis-unreadable = That file could not be read.
analysis-too-large = A file here may have up to { $megabytes } MB. The command line reads larger ones.
analysis-found = Games: { $found } of { $all }
analysis-player = Player
analysis-event = Event
analysis-won = Winner: { $name }
analysis-plies =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
analysis-open-game = Open game { $number }
analysis-more = More games
analysis-recent = Kept in this browser
analysis-pieces = Pieces
analysis-clear = Clear
analysis-to-move = To move
analysis-edit-help = Choose a piece, and tap the board. Tap it again to take it off.
# The two sides in draughts.
analysis-white = White
analysis-black = Black
analysis-analyse = Analyse
analysis-engine = Engine
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-best-lines = Best lines
# What a move is proven to do.
analysis-loses = Loses
analysis-draws = Draws
analysis-wins = Wins
analysis-often = played { $share } of the time
analysis-moves = Moves
analysis-no-moves = Make a move for either side. Arrow keys go back and forth.
analysis-play-on = Play from here
analysis-edit = Edit position
analysis-make-main = Make main line
analysis-prune = Delete from here
analysis-undo-prune = Undo delete
analysis-unstored = This browser cannot keep this work: it is full, or set not to, or the work is too large. A reload will lose it.
analysis-share = Share and export
analysis-share-help = The link holds this position and its line. A file holds the variations and the review too.
analysis-lossy = Variations, comments, names and the review are left out of: { $formats }.
analysis-left-ending = The main line no longer ends where the game did, so files leave out its result.

## The analysis board: Truco

analysis-truco-deal = Deal
analysis-truco-blind-card = Card { $place }
analysis-truco-points = Points: { $team }
analysis-truco-leads = Who leads
analysis-truco-your-seat = Your seat
analysis-truco-pick-partners = Pick your partner's cards.
analysis-truco-pick-vira = Pick the vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Pick your last card.
       *[other] Pick your { $left } cards.
    }
analysis-truco-what-did = What did { $name } do?
analysis-truco-likely = { $name } may hold

## The review of a game

review-title = Review
review-reviewing = Reviewing
review-game = Game
review-graph = Win chance: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-luck = Skill and luck, in points of win chance
review-decisions = Skill: lost by decisions
review-deals = Luck: own cards
review-rest = Luck: hidden cards, and the others' play
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
# $fault is one of the three above. $best and $played are win chances.
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: loses 1 point
       *[other] { $fault }: loses { $count } points
    }
# A move follows each of the next two.
review-better = Better:
review-asked = Find a better move than this:
review-retry = Try again
review-judging = Let me see…
review-good = Yes, that is a good move!
review-bad = There is better than that.
review-other = The engine found another move.
review-next-slip = Next
review-reveal = Show me
review-done = Done

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Rules
rules-title = How to play { $game }
rules-wins = This wins
rules-fails = This does not win
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-captures = This captures
rules-misses = This does not capture
rules-goal = The goal
rules-turn = A turn
rules-edge = The edge

## How to play: Truco

rules-truco-target = Be the first to { $points } points.
rules-truco-tricks = You get three cards. Everyone plays one, and the best takes the trick and starts the next. Two tricks win the hand.
rules-truco-pairs = Your partner sits opposite.
rules-truco-alt-trick = A 2 beats a king
rules-truco-order = The cards
rules-truco-weakest-first = From weakest to strongest: { $ranks }.
rules-truco-any-card = Play any card: you need not follow suit.
rules-truco-alt-order = One card of each rank, in order
rules-truco-by-vira = One card, the vira, is turned up. The four cards of the next rank beat all others.
rules-truco-wrap-to-fours = After 3 comes 4.
rules-truco-wrap-to-queens = After 3 comes Q.
rules-truco-suit-order = Diamonds are weakest, then spades, hearts and clubs, the zap.
rules-truco-fixed-manilhas = Four cards beat all others.
rules-truco-fixed-order = The 7 of diamonds is weakest, then the ace of spades, the 7 of hearts and the 4 of clubs, the zap.
rules-truco-alt-vira = A king is turned up, so the aces are manilhas
rules-truco-alt-fixed = The four manilhas, in order
rules-truco-ties = Ties
rules-truco-tie = If both sides’ best cards are equal, the trick is tied.
rules-truco-after-tie = The earliest trick with a winner then decides the hand. Three ties score nothing.
rules-truco-alt-tie = Two 3s of different suits tie
rules-truco-truco = Truco!
rules-truco-call = A hand is worth { $plain }. On your turn, call Truco to play for { $raised }, even as a bluff.
rules-truco-answer = The other side accepts, or folds and gives you the old stake.
rules-truco-answer-or-raise = The other side accepts, raises back, or folds and gives you the old stake.
rules-truco-alternate = No side raises twice in a row.
rules-truco-one-yes = A pair folds only if both do.
rules-truco-alt-stakes = The stakes: { $stakes }
rules-truco-face-down = Face down
rules-truco-hide = After the first trick you may play a card face down. It loses to any face-up card.
rules-truco-one-hides = Only one partner may do so in a trick.
rules-truco-alt-face-down = A face-down card loses to a queen
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = A side on { $score } looks at its cards, then plays for { $raised } or folds and gives away { $plain }.
rules-truco-partners-look = Partners see each other’s cards.
rules-truco-no-raising = Nobody may raise.
rules-truco-alt-score = A score of { $first } to { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = With both sides on { $score }, one hand decides, with no raising.
rules-truco-blind = Nobody sees a card until it is played.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Be the first to get five pieces in a row: across, down or on a slant.
rules-gomoku-five-beats-bans = Three kinds of move are forbidden to { $side }, unless they make exactly five.
rules-gomoku-alt-five = Five pieces in a slanting row
rules-gomoku-starts = { $side } starts.
rules-gomoku-place = Take turns to put a piece on any free place of the { $width }×{ $height } board.
rules-gomoku-full = A full board is a draw.
rules-gomoku-alt-turn = A third piece is put beside two others
rules-gomoku-swap2 = A fair start: Swap2
rules-gomoku-lay-three = The first player lays three pieces: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = The second picks a side, or lays two more and lets the first pick.
rules-gomoku-moves-next = Then { $side } moves.
rules-gomoku-alt-swap2 = Two pieces of one side, and one of the other
rules-gomoku-blocked = Blocked ends
rules-gomoku-blocked-fails = Five with an enemy piece at both ends does not win. One free end is enough.
rules-gomoku-alt-both-ends = Five, blocked at both ends
rules-gomoku-alt-one-end = Five, blocked at one end
rules-gomoku-edge-open = The edge of the board does not block a row.
rules-gomoku-edge-blocks = The edge of the board blocks a row, as an enemy piece does.
rules-gomoku-alt-edge = Five between the edge and an enemy piece
rules-gomoku-six = Six or more
rules-gomoku-six-wins = A longer row wins too.
rules-gomoku-six-fails = A longer row does not win. It must be exactly five.
rules-gomoku-six-always-wins = A longer row wins, even with both ends blocked.
rules-gomoku-six-wins-unblocked = A longer row wins too, unless both ends are blocked.
rules-gomoku-no-six = { $side } may not make a row of six or more.
rules-gomoku-free-side = { $side } may play anywhere, and wins with a longer row too.
rules-gomoku-alt-six = Six in a row
rules-gomoku-alt-six-blocked = Six, blocked at both ends
rules-gomoku-alt-six-for = A move that makes six for { $side }
rules-gomoku-threes = Two threes
rules-gomoku-no-threes = { $side } may not make two open threes with one move.
rules-gomoku-open-three = An open three can grow into four with room to win at both ends.
rules-gomoku-alt-threes = The place where two open threes would cross
rules-gomoku-fours = Two fours
rules-gomoku-no-fours = { $side } may not make two fours with one move.
rules-gomoku-four = A four is one move away from five.
rules-gomoku-alt-fours = The place where two fours would cross

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Capture all the enemy pieces, or leave them with no move.
rules-draughts-white-starts = White starts.
rules-draughts-black-starts = Black starts.
rules-draughts-alt-start = The start, on the dark squares of the { $side }×{ $side } board
rules-draughts-step = Move one piece. A plain piece, a man, steps one square forwards on a slant.
rules-draughts-alt-forwards = A man steps forwards
rules-draughts-alt-backwards = A man steps backwards
rules-draughts-capturing = Capturing
rules-draughts-jump = Jump over an enemy piece to the free square behind it.
rules-draughts-must-capture = If you can capture, you must, and keep jumping while you can.
rules-draughts-alt-both-jumps = A man jumps two pieces in one move
rules-draughts-alt-halfway = The man stops after the first jump
rules-draughts-backwards = Backwards
rules-draughts-also-backwards = A man captures backwards too.
rules-draughts-only-forwards = A man never captures backwards.
rules-draughts-alt-jump-back = A man jumps backwards
rules-draughts-choice = Which capture?
rules-draughts-take-most = You must take the most pieces. A king counts the same as a man.
rules-draughts-take-any = Choose any capture, even a smaller one.
rules-draughts-alt-takes-two = A man could take one piece or two, and takes two
rules-draughts-alt-takes-one = The man takes only one
rules-draughts-kings = Kings
rules-draughts-crowning = A man that stops on the far row becomes a king.
rules-draughts-kings-fly = A king slides any distance on a slant, backwards too, and captures from afar.
rules-draughts-kings-step = A king steps and jumps like a man, but backwards too.
rules-draughts-alt-flight = A king slides four squares
rules-draughts-alt-swoop = A king jumps a distant piece
rules-draughts-alt-king-step = A king steps backwards
rules-draughts-far-row = Jumping to the far row
rules-draughts-stays-man = A man that can jump on from there must do so, and stays a man.
rules-draughts-goes-on-as-king = The man is crowned at once, and goes on capturing as a king.
rules-draughts-crowned-and-stops = The man is crowned, and its move ends there.
rules-draughts-alt-stays-man = A man jumps to the far row and out again, uncrowned
rules-draughts-alt-goes-on-as-king = A man jumps to the far row, then takes a distant piece as a king
rules-draughts-alt-stops = A man jumps to the far row and stops, crowned, beside another enemy
rules-draughts-draws = Draws
rules-draughts-repetition = The same position three times is a draw.
rules-draughts-king-moves = Kings alone moving for { $moves } moves each, with no capture, is a draw.
rules-draughts-endings = Once both sides have a king, these must be won in time:
rules-draughts-two-against-one = One or two pieces against one: { $moves } moves
rules-draughts-two-against-two = Two kings against two pieces: { $moves } moves
rules-draughts-three-against-one = Three pieces against one: { $moves } moves
rules-draughts-long-diagonal = Three against one on the long diagonal: { $moves } moves
rules-draughts-three-kings = Three or more kings against one: { $moves } moves
rules-draughts-few-pieces = With no capture or crowning: { $five } moves for 4–5 pieces in all, { $seven } for 6–7

## How to play: Dots

rules-dots-most-points = Each dot that you capture is a point, and the most points win.
rules-dots-base-dot = A dot that was part of a capturing loop is worth { $points }.
rules-dots-lost-dot = Each dot that you lose costs you { $points }.
rules-dots-komi = The second player starts with a score of { $points }.
rules-dots-ends = Play until the sheet is full, or all agree to stop and count.
rules-dots-alt-goal = A loop with three enemy dots inside
rules-dots-place = Take turns to put a dot on any free crossing of the { $width }×{ $height } sheet.
rules-dots-head-start = These dots are there from the start.
rules-dots-all-prey = Every other colour is an enemy.
rules-dots-alt-first-dot = One dot, where two lines cross
rules-dots-alt-start = The starting dots, in squares of mixed colours
rules-dots-capturing = Capturing
rules-dots-surround = Surround enemy dots with a loop of your own, joined across, down or on a slant.
rules-dots-at-once = It captures at once.
rules-dots-when-you-choose = You draw it yourself, on that turn or a later one.
rules-dots-closed-for-good = Nobody plays inside it again.
rules-dots-alt-closed = Four dots closed round an enemy dot
rules-dots-alt-gap = A loop with a gap
rules-dots-edge-is-safe = The edge is no wall. A dot on it, or joined to it across or down, is safe for good.
rules-dots-alt-edge = Two dots hemmed in against the edge
rules-dots-trap = Traps
rules-dots-trap-closes = An empty loop scores nothing. But an enemy dot put inside is captured, unless that move captures too.
rules-dots-alt-trap = A dot enters an empty loop, and is captured
rules-dots-pools = Pools
rules-dots-pools-count = When you stop and count, loops that were never drawn capture too.
rules-dots-halves = Each free crossing in such a pool is worth half a point.
rules-dots-alt-pool = A pool with two free crossings, worth one point
rules-dots-rescue = Rescue
rules-dots-go-free = Surround an enemy loop: its dots are captured, and yours inside go free.
rules-dots-alt-rescue = A loop round a smaller enemy loop and its prisoner
rules-dots-grounding = Grounding
rules-dots-may-ground = When far ahead, end the game: ground instead of moving.
rules-dots-grounding-cost = Your dots that are not joined to the edge count as captured, and their prisoners go free.
rules-dots-alt-grounding = Four dots are joined to the edge, and two loose ones would be lost

## An error that none of those below matches

untranslated = { $error }

## Errors: their parts. The English is the server's, word for word; see docs/languages.md.

error-within = { $what }: { $why }
error-game = game { $number }
error-line = line { $line }
error-column = line { $line }, column { $column }
error-move = move { $number } ({ $move })
error-choose-from = { $why }; choose from: { $choices }
error-white = white
error-black = black
error-resignation = resignation
error-time = time
error-agreement = agreement
error-forfeit = forfeit

## Errors: the server and its tables

error-not-now = that cannot be done now
error-too-many = that is too many at once; wait a moment
error-no-such-game = there is no such game
error-unreadable-game = the game could not be read
error-table-stopped = this table has stopped
error-table-not-laid = the table could not be laid
error-tables-in-use = all { $most } tables are in use; try again later
error-database-stopped = the database has stopped
error-disk-full = the server's disk is full, so nothing more can be stored
error-disk-failing = the server's disk is failing or full
error-database-damaged = the database is damaged ({ $detail })
error-database-locked = the database cannot be opened for writing
error-database-failed = the database failed ({ $detail })
error-not-a-request = not a request ({ $detail }); reload the page
error-hello-first = say hello first; reload the page
error-no-such-code = no table is waiting for players under that code
error-join-first = join a table first
error-not-explained = only an engine's move in a finished hand can be opened
error-table-damaged = the stored table is damaged: { $why }
error-table-misfit = its seats do not fit its game
error-table-newer = the stored table is of version { $version }, which needs a newer Folkplay
error-seat-taken = that seat is taken
error-thinking-time = the thinking time is from { $least } to { $most } ms
error-clock = a clock is from { $least } to { $most } ms
error-increment = the increment is from { $least } to { $most } ms
error-seat-count = this game has { $wanted } seats, not { $given }
error-one-screen = a table for one screen has no open seats
error-mid-game = only a table for one screen can start in mid-game
error-too-much = that is too much to send now; try again, or with a smaller file
error-coach-failed = the coach has failed
error-most-moves = a game here may have up to { $most } moves
error-main-line = a game's main line may have { $most } moves at most
error-quota = written out in full, the games take over { $megabytes } MB and { $times } times the file's size; split it
error-sgf-nested = variations of variations may go { $most } deep at most
error-sgf-parts = a game may have { $most } properties and variations at most
error-name-length = a name must be 1 to { $most } characters on one line
error-message-length = a message must be 1 to { $most } characters on one line
error-token = a token is 32 hexadecimal digits

## Errors: games, options and turns

error-unknown-game = unknown game { $text }
error-unknown-player = unknown player { $text }
error-unknown-player-of = unknown { $game } player { $text }
error-unknown-format = unknown { $game } format { $text }
error-unknown-option = unknown { $game } option { $text }
error-no-options = unknown { $game } option { $text }; there are none
error-unknown-value = unknown value for { $option }: { $text }; choose from: { $choices }
error-number = { $option } is { $value }; give a number from { $least } to { $most }
error-option-empty = the option { $text } has no value; write name:key=value,key=value
error-option-twice = the option { $text } is given twice
error-option-extra = the option { $text } is one too many
error-board-limit = a board of { $size } is past the limit; each side is from { $least } to { $most }
error-not-a-size = { $text } is not a size; write 15, or WIDTHxHEIGHT with each side from { $least } to { $most }
error-off-board = { $point } is off the board, which runs from 0,0 to { $last }
error-off-board-from-1 = { $point } is off the board, which runs from 1,1 to { $last }
error-off-board-from-a1 = { $point } is off the board, which runs from a1 to { $last }
error-not-a-point = { $text } is not a point; write x,y as in 7,7, or h8
error-for-another = seat { $seat } cannot move for seat { $other }
error-over = the game is already over
error-ended = the game has ended by { $what }
error-no-such-winner = the winner is side { $side }, which this game lacks
error-deal-due = a deal is due
error-deal-due-first = a deal is due, so no seat can move
error-turn = it is the turn of seat { $due }, not { $seat }
error-turn-of-two = it is the turn of seat { $due } or { $other }, not { $seat }
error-not-a-seat = { $text } is not a seat; they are 1 to { $seats }
error-no-move = this seat has no move to make
error-other-game = this player is for another game
error-no-passing = there is no passing

## Errors: files

error-no-such-file = there is no such file
error-file-large = the file is over { $size } MB; split it
error-file-long = the file has over { $most } games; split it
error-most-games = a file here may hold up to { $most } games
error-file-damaged = the file came damaged
error-file-binary = the file is binary, not text
error-file-empty = the file is empty; it should be one of: { $formats }
error-file-unknown = the file holds no game in a known format; it should be one of: { $formats }
error-file-no-game = the file holds no game
error-not-a-record = not a record: { $why }
error-record-newer = the record is of version { $version }, which needs a newer Folkplay
error-sgf-tag = SGF cannot hold a tag named { $text }
error-pdn-tag = PDN cannot hold a tag named { $text }
error-sgf-point = { $text } is not a point; write two letters, as in cd
error-sgf-game = GM { $number } is not { $what }, which is GM[{ $proper }]
error-five-in-a-row = five in a row
error-sgf-deep = variations nest more than { $most } deep
error-sgf-too-deep = the variations nest more than { $most } deep
error-sgf-open-tree = this '(' is never closed with ')'
error-sgf-open-value = this '[' is never closed with ']'
error-sgf-expected = expected '(' or ')', found { $text }
error-sgf-expected-more = expected ';', a property, '(' or ')', found { $text }
error-sgf-value = { $text } needs a value in [brackets]

## Errors: five in a row

error-gomoku-taken = { $point } is taken; choose an empty point
error-gomoku-no-choice = { $choice } is a choice of opening=swap2, and none is due; play a point
error-gomoku-choose = a colour is to be chosen; say { $one } or { $other }
error-gomoku-choose-of-three = a colour is to be chosen; say { $one } or { $other } or { $third }
error-gomoku-forbidden = { $point } is forbidden to Black ({ $what }); choose another point
error-gomoku-overline = overline
error-gomoku-double-four = double four
error-gomoku-double-three = double three
error-gomoku-both-win = both sides have a winning row
error-gomoku-position = a position is rows of 0, N and B joined by /, as in 00N00/00B00/...
error-gomoku-rows = the grid has { $rows } rows, not { $height }
error-gomoku-cells = row { $row } of the grid has { $cells } cells, not { $width }
error-gomoku-cell = row { $row } of the grid has { $text }; write 0 (empty), N (black) or B (white)
error-gomoku-side = { $text } is not a side to move; write N or B
error-gomoku-grid-mover = a grid cannot say that { $what } is to move; convert to sgf
# The five after these two are their $whatFormat and $what.
error-gomoku-cannot-hold = { $whatFormat } cannot hold { $what }; convert to sgf
error-gomoku-pos-cannot-hold = a pos string cannot hold { $what }; convert to sgf
error-gomoku-opening-list = an opening list
error-gomoku-set-up = a set-up position
error-gomoku-swap2 = the choices of Swap2
error-gomoku-no-moves = a game with no moves
error-gomoku-far-column = a move past the 26th column
error-gomoku-offsets = { $text } is not a list of dx,dy pairs
error-gomoku-offsets-misfit = { $text } does not fit a board of size { $size }
error-gomoku-offsets-short = an opening list needs two moves or more; convert to sgf
error-gomoku-psq-move = { $text } is not a move; write x,y,ms
error-gomoku-late-set-up = set-up stones must come before the first move
error-gomoku-twice = { $what } moves twice, but there is no passing; { $whatDue } is due

## Errors: draughts

error-draughts-not-a-move = { $text } is not a move; write one like 22-18, c3-d4 or 13x15
error-draughts-not-a-square = { $text } is not a dark square; write 1 to { $last }, or a name like c3
error-draughts-several = several captures fit; write the route: { $routes }
error-draughts-no-piece = { $what } has no piece on { $square }
error-draughts-cannot-go = the piece on { $from } cannot go to { $to }
error-draughts-wrong-way = the capture does not go that way
error-draughts-most = the capture that takes the most, { $most } pieces, is compulsory
error-draughts-go-on = the capture must go on from { $square }
error-draughts-compulsory = a capture is compulsory
error-draughts-uncrowned = { $what }'s man on { $square } is on its crowning row; make it a king
error-draughts-no-pieces = the position has no pieces
error-draughts-fen-part = { $text } has no place in a FEN; write one like { $example }
error-draughts-two-pieces = { $square } holds two pieces
error-draughts-range = the range { $text } runs backwards
error-draughts-position = { $text } is not a position; write a FEN such as W:W21,K22:B1,2, or { $count } letters of P, D, p, d and -
error-draughts-which-variant = it states no GameType, and fits several variants: { $variants }; name the GAME, as in draughts:variant={ $example }
error-draughts-no-variant = it fits no variant; as { $variant } draughts
error-draughts-unsupported = { $what } is not supported; Folkplay plays 20 (International), 21 (English), 25 (Russian) and 26 (Brazilian)
error-draughts-variant = the variant { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = { $kind } draughts (GameType { $number })
error-draughts-open-variation = a variation is not closed; add its )
error-draughts-open-comment = a comment is not closed; add its { "}" }
error-draughts-stray-bracket = a ) closes no variation
error-draughts-tags = a game may have { $most } tags at most
error-draughts-words = a game may have { $most } words at most
error-draughts-deep = variations may nest { $most } deep at most
error-draughts-not-a-position = a position holds no moves and no other game; read it as a file
error-draughts-other-variant = the position is of { $stated } draughts, not { $variant }; name the GAME, as in draughts:variant={ $wanted }
error-draughts-no-fen = the position has no FEN tag
error-draughts-not-a-tag = { $text } is not a tag; write [Name "value"]

## Errors: Dots

error-dots-taken = { $point } is taken; choose a free point
error-dots-in-base = { $point } lies in a base; choose a free point
error-dots-counted = the game is counted only when all agree to stop
error-dots-no-chains = { $rules } rules capture by themselves; write no chain
error-dots-no-grounding = { $rules } rules have no grounding; rules=russian does
error-dots-after-ground = nothing may follow ground
error-dots-chain-short = a chain needs at least four dots
error-dots-chain-twice = the chain passes through { $point } twice
error-dots-chain-jumps = the chain jumps from { $from } to { $to }, which are not neighbours
error-dots-chain-crosses = the chain crosses itself between { $from } and { $to }
error-dots-chain-dead = the chain needs a live dot on { $point }
error-dots-chain-colours = the chain has two colours: the dots on { $one } and { $other } differ
error-dots-chain-empty = the chain surrounds no enemy dot to capture
error-dots-chain-owner = only the owner of a chain may declare it
error-dots-chain-shares = a chain may share only one dot with an older base inside it
error-dots-not-a-chain = { $text } is not a chain; write two letters a dot
error-dots-komi = komi is { $komi }; give a multiple of 0.5 from { $least } to { $most }
error-dots-km = KM is { $komi }; write a multiple of 0.5 from { $least } to { $most }
error-dots-for-two = { $rules } rules are for two; { $seats } seats need rules=classic
error-dots-start = start={ $start } does not fit a board of { $size }
error-dots-not-sgf = { $text } is not SGF; write set-up text such as SZ[10]AB[cc][dd]AW[cd]PL[W]
error-dots-has-moves = a position holds no moves; write set-up text such as SZ[10]AB[cc][dd]AW[cd]PL[W]
error-dots-colour = { $text } is not B or W
error-dots-set-up-twice = { $point } is set up twice
error-dots-late-set-up = set-up dots must come before the first move
error-dots-erased = AE takes dots away, but a dot never leaves
error-dots-undeclared = { $rules } rules capture by themselves, and make no base of the chain from { $point }; declared captures need RU[polish], or rules=polish for a file with no RU
error-dots-pools-twice = these pools are listed twice
error-dots-pools = pools are chains, each after a full stop
error-dots-pool-colour = the pool from { $point } is of the other colour
error-dots-two-colours = SGF has two colours; write { $seats } seats as json
# The five after this one are its $what.
error-dots-unplayed = Folkplay does not play { $rule }, where { $what }
error-dots-penalised = enclosing one's own dots is penalised
error-dots-area = area scores
error-dots-wall = the edge is a wall
error-dots-other-bases = bases form in another way
error-dots-house = an empty house becomes a base

## Errors: Truco

error-truco-not-a-card = { $text } is not a card; write a rank of 4567QJKA23 and a suit of o, e, c or p, as in 7e
error-truco-not-a-move = { $text } is not a move; write a card (7e, 7e-down, card1), raise, accept, fold or a deal
error-truco-position = { $text } is not a position; write two scores from 0 to 11 and the seat that leads (1 to { $seats }), as in 10-4/2
error-truco-deal = a deal is the vira, then three cards for each seat: { $example }
error-truco-deal-due = a deal is due, such as { $example }
error-truco-hands = a deal needs { $seats } hands, not { $given }
error-truco-vira-first = a { $mode } deal starts with the vira
error-truco-no-vira = { $mode } has no vira; write - in its place
error-truco-short-deck = the { $mode } deck has no { $card }, only Q J K A 2 3
error-truco-card-twice = { $card } is already in this deal, and the deck has one
error-truco-choose-from = { $why }; seat { $seat } may choose from: { $choices }
error-truco-no-raise = there is no raise to answer
error-truco-answer-first = an answer is due before any card
error-truco-blind-up = a blind hand is played face up
error-truco-blind-place = a blind hand is played by place
error-truco-not-held = { $card } is not in the hand
error-truco-played = card{ $place } has been played
error-truco-seen = that card is seen to be { $card }
error-truco-unseen = { $move } only tells of a card unseen; name the card to play
error-truco-unjudged = the trick cannot be judged unless the deal names its face-up cards
error-truco-hand-not-over = the hand in play is not over
error-truco-eleven = nobody may raise while a side is one hand from winning
error-truco-no-reraise = raising back is switched off
error-truco-twelve = nothing is higher than twelve
error-truco-raise-twice = a side may not raise twice in a row
error-truco-first-up = the first trick is played face up
error-truco-one-down = only one partner may play face down in a trick
`),{language:bi}=bn,xi=function(e,t){let n=new yr(e,{useIsolating:!1});n.addResource(yi),n.addResource(new _i(t),{allowOverrides:!0});let r=(e,t={})=>{let i=n.getMessage(e)?.value;if(!i)return;let a=`name`in t&&t.name===r(`you`)?`you`:`other`;return n.formatPattern(i,{who:a,...t},[])};return r}(bi,bn.source),N=(e,t)=>xi(e,t)??e,Si=new Intl.NumberFormat(bi,{style:`percent`}),Ci=new Intl.ListFormat(bi,{style:`short`}),wi=(e,t)=>e.toLocaleString(bi,t),Ti=e=>Si.format(e),Ei=e=>Ci.format(e),ea=e=>({names:Ei(e),count:e.length}),P={brand:`Folkplay`,pageTitle:e=>e?`${e} · Folkplay`:`Folkplay`,tagline:N(`tagline`),reconnecting:N(`reconnecting`),movePending:N(`move-pending`),moveNotPlayed:N(`move-not-played`),loading:N(`loading`),saving:N(`saving`),unstored:N(`unstored`),unfetched:N(`unfetched`),crashed:N(`crashed`),close:N(`close`),lobby:N(`lobby`),pastGames:N(`past-games`),study:N(`take-part`),play:N(`play`),gameButton:(e,t)=>N(`game-button`,{label:e,game:t}),backTo:e=>N(`back-to`,{game:e}),options:N(`options`),theGame:N(`the-game`),whoPlays:N(`who-plays`),fineTuning:N(`fine-tuning`),seat:e=>N(`seat`,{seat:e}),playedBy:N(`played-by`),person:N(`person`),openSeat:N(`open-seat`),access:N(`access`),accesses:{screen:N(`access-screen`),private:N(`access-private`),public:N(`access-public`)},accessHelp:{screen:N(`access-screen-help`),private:N(`access-private-help`),public:N(`access-public-help`)},clock:N(`clock`),noClock:N(`no-clock`),timeControl:({start_ms:e,increment_ms:t})=>N(`time-control`,{minutes:e/6e4,seconds:t/1e3}),name:N(`name`),yourName:N(`your-name`),you:N(`you`),player:e=>N(`numbered-player`,{seat:e}),thinkingTime:N(`thinking-time`),seconds:e=>N(`seconds`,{seconds:e/1e3}),pace:N(`pace`),paces:{relaxed:N(`pace-relaxed`),normal:N(`pace-normal`),brisk:N(`pace-brisk`),instant:N(`pace-instant`)},position:N(`position`),start:N(`start`),openTable:N(`open-table`),allGames:N(`all-games`),goneTitle:N(`gone-title`),goneWhy:N(`gone-why`),offers:{undo:N(`offer-undo`),hint:N(`offer-hint`),stop:N(`offer-stop`),resign:N(`offer-resign`),pause:N(`offer-pause`),resume:N(`offer-resume`),hurry:N(`offer-hurry`),rematch:N(`offer-rematch`)},nextMatch:N(`next-match`),count:N(`count`),accept:N(`accept`),decisionOf:e=>N(`decision-of`,{name:e}),confirmResign:e=>({title:N(`resign-title`),warning:N(`resign-warning`,{sides:e}),yes:N(`resign-yes`)}),confirmDraw:(e,t)=>({title:N(`draw-title`,{name:e}),warning:N(`draw-warning`,{other:t}),yes:N(`draw-yes`)}),confirmCount:(e,t)=>({title:N(`count-title`),warning:N(`count-warning`,{forecast:e,others:Ei(t),people:t.length}),yes:t.length>0?N(`count-agree`):N(`count-offer`)}),stopOffers:{made:(e,t)=>N(`stop-made`,{...ea(e),stop:t}),pending:(e,t)=>N(`stop-pending`,{...ea(e),stop:t}),early:(e,t)=>N(`stop-early`,{...ea(e),stop:t}),declined:(e,t)=>N(`stop-declined`,{...ea(e),stop:t})},stop:e=>N(e?`stop-count`:`stop-draw`),wouldWin:(e,t)=>e===null?N(`would-win-you`,{lead:t??0}):N(`would-win`,{name:e,lead:t??0}),wouldDraw:N(`would-draw`),keepPlaying:N(`keep-playing`),history:N(`history`),clockOf:e=>N(`clock-of`,{name:e}),away:N(`away`),stoodIn:N(`stood-in`),member:(e,t)=>t?N(`with-stand-in`,{name:e}):e,tally:(e,t)=>N(`tally`,{wins:e.map(([e,t])=>`${e} ${t}`).join(` · `),draws:t}),progress:(e,t)=>e<t?N(`progress`,{done:e,goal:t}):N(`progress-done`,{done:e}),team:Ei,yourTurn:N(`your-turn`),toPlay:e=>N(`to-play`,{name:e}),thinking:e=>N(`thinking`,{name:e}),paused:N(`paused`),seekingHint:N(`seeking-hint`),passTo:e=>N(`pass-to`,{name:e}),reveal:N(`reveal`),revealWhen:N(`reveal-when`),youWin:N(`you-win`),wins:(e,t)=>N(`wins`,{team:e,size:t}),draw:N(`draw`),reasons:{board:N(`reason-board`),resignation:N(`reason-resignation`),time:N(`reason-time`),agreement:N(`reason-agreement`),forfeit:N(`reason-forfeit`)},first:N(`first`),previous:N(`previous`),next:N(`next`),last:N(`last`),ply:N(`ply`),plyOf:(e,t)=>`${e} / ${t}`,zoomIn:N(`zoom-in`),zoomOut:N(`zoom-out`),zoomFit:N(`zoom-fit`)},ta=e=>e.charAt(0).toUpperCase()+e.slice(1),na={away:`M12 19h.01M8 15a6 6 0 0 1 8 0M4 10.5a12 12 0 0 1 16 0M5 4l14 16`,back:`M14.5 5.5 8 12l6.5 6.5`,bot:`M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2`,chart:`M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3`,check:`m5 12.5 4.5 4.5L19 7.5`,clock:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2`,close:`M6 6l12 12M18 6 6 18`,copy:`M9 9h11v11H9ZM5 15H4V4h11v1`,download:`M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14`,equal:`M6 9h12M6 15h12`,eye:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0`,first:`M6 5.5v13M17.5 5.5 11 12l6.5 6.5`,fit:`M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5`,flip:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM5 20 19 4`,ground:`M12 4v9M4 13h16M7.5 17h9M10.5 21h3`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4`,hurry:`M5 5.5 11.5 12 5 18.5M12.5 5.5 19 12l-6.5 6.5`,last:`M18 5.5v13M6.5 5.5 13 12l-6.5 6.5`,loop:`M8 4.5h8l5 7.5-5 7.5H8L3 12ZM8 13l4-4M12 15l4-4`,minus:`M5 12h14`,next:`M9.5 5.5 16 12l-6.5 6.5`,options:`M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,pause:`M8 5v14M16 5v14`,pen:`m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4`,people:`M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 19.5c1-6 12-6 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.1 3.5 4.2`,person:`M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0`,plus:`M5 12h14M12 5v14`,rematch:`M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5`,resign:`M6 21V4c5-3 8 3 13 0v9c-5 3-8-3-13 0`,resume:`M7 4.5v15L19 12Z`,rules:`M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13`,send:`M4 4.5 21 12 4 19.5 7 12ZM7 12h6`,settings:`M10.2 3h3.6l.5 2.6 2.1 1.2 2.5-.9 1.8 3.2-2 1.7v2.4l2 1.7-1.8 3.2-2.5-.9-2.1 1.2-.5 2.6h-3.6l-.5-2.6-2.1-1.2-2.5.9-1.8-3.2 2-1.7v-2.4l-2-1.7 1.8-3.2 2.5.9 2.1-1.2ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,stop:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10h6M9 14h6`,trophy:`M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8`,turn:`M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4`,undo:`M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3`};function F({name:e}){return A(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:A(`path`,{d:na[e]})})}function ra({icon:e,label:t,look:n,off:r=!1,onClick:i}){return A(`button`,{class:`button ${n??``}`,autofocus:n===`primary`,"aria-label":t,title:t,"aria-disabled":r,onClick:r?void 0:i,children:A(F,{name:e})})}var ia=1.5;function aa({camera:e}){return A(`div`,{class:`zoom-buttons`,children:[{icon:`minus`,label:P.zoomOut,on:e.canZoomOut,run:()=>e.zoom(1/ia)},{icon:`plus`,label:P.zoomIn,on:e.canZoomIn,run:()=>e.zoom(ia)},{icon:`fit`,label:P.zoomFit,on:e.canZoomOut,run:e.fit}].map(({icon:e,label:t,on:n,run:r})=>A(ra,{icon:e,label:t,look:`bare`,off:!n,onClick:r},e))})}var oa=8,sa=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),ca=(e,t)=>({x:(e.x+t.x)/2,y:(e.y+t.y)/2}),la=class{pointers=new Map;tapping=!1;press(e,t){this.pointers.set(e,t),this.tapping=this.pointers.size===1}move(e,t){let n=this.pointers.get(e);if(!n||this.tapping&&sa(n,t)<oa)return null;this.tapping=!1,this.pointers.set(e,t);let r=[...this.pointers].find(([t])=>t!==e)?.[1];if(!r)return{from:n,to:t,factor:1};let i=sa(t,r)/Math.max(1,sa(n,r));return{from:ca(n,r),to:ca(t,r),factor:i}}release(e){let t=this.pointers.get(e);return this.pointers.delete(e),t&&this.tapping?t:null}},ua=.002,da=32;function fa(e){let{left:t,top:n}=e.currentTarget.getBoundingClientRect();return{x:e.clientX-t,y:e.clientY-n}}function pa(e){let{camera:t,label:n,keysHelp:r,onKeyDown:i,onTap:a,onHover:o,children:s}=e,[c]=D(()=>new la),{x:l,y:u,width:d,height:f}=t.visible;return A(`div`,{ref:t.ref,class:`viewport`,role:`application`,"aria-label":r,tabIndex:0,"data-play":!0,onKeyDown:i,onPointerDown:e=>{e.button===0&&(e.currentTarget.setPointerCapture(e.pointerId),c.press(e.pointerId,fa(e)))},onPointerMove:e=>{let n=c.move(e.pointerId,fa(e));n&&t.drag(n.from,n.to,n.factor),e.pointerType===`mouse`&&o(n?null:fa(e))},onPointerUp:e=>{let t=c.release(e.pointerId);t&&a(t,e.pointerType!==`mouse`)},onPointerCancel:e=>c.release(e.pointerId),onPointerLeave:()=>o(null),onWheel:e=>{e.preventDefault();let n=e.deltaY*(e.deltaMode===0?1:da);t.zoom(Math.exp(-n*ua),fa(e))},children:A(`svg`,{role:`img`,"aria-label":n,viewBox:`${l} ${u} ${d} ${f}`,children:s})})}var ma={lines:[]},ha=he(ma),ga=1.2,_a=({width:e,height:t})=>({width:e-1+2*ga,height:t-1+2*ga});function va(e){let[t=0,n=0]=e.split(`,`).map(Number);return{x:t,y:n}}var ya=({x:e,y:t})=>`${e},${t}`,ba=({width:e,height:t},{x:n,y:r})=>n>=0&&r>=0&&n<e&&r<t,xa=he(0),Sa=(e,{x:t,y:n})=>({x:t,y:e===0?n:e-n});function Ca(){let e=rt(xa);return t=>Sa(e,t)}function wa(e){let{x:t,y:n}=Ca()(va(e.move));return A(`g`,{class:e.class,"data-point":e.move,transform:`translate(${t},${n})`,children:e.children})}var Ta=e=>/^\d+,\d+/.exec(e??``)?.[0];function Ea({move:e,kind:t,text:n}){let r=Ta(e);return r===void 0?null:A(wa,{move:r,class:`advised ${t}`,children:[A(`circle`,{r:t===`then`?.3:.46}),A(`text`,{transform:`scale(0.01)`,children:n})]})}function eo(){let{lines:e,wrong:t}=rt(ha);return A(`g`,{"aria-hidden":`true`,children:[(e[0]?.moves.slice(1,5)??[]).map((e,t)=>A(Ea,{move:e,kind:`then`,text:t+2},e)),e.map(({moves:e,value:t},n)=>A(Ea,{move:e[0],kind:n===0?`best`:`other`,text:t===1?`★`:Math.min(99,Math.round(100*t))},n)),A(Ea,{move:t,kind:`wrong`,text:`?`})]})}var to={board:(e,t)=>N(`board-size`,{width:e,height:t}),keys:N(`board-keys`),confirm:e=>N(`board-confirm`,{point:e}),hint:e=>N(`board-hint`,{move:e})};function no({move:e,size:t}){let{x:n,y:r}=Ca()(va(e));return A(wa,{move:e,class:`aim`,children:[A(`path`,{d:`M${-n-.5} 0h${t.width}M0 ${-r-.5}v${t.height}`}),A(`rect`,{x:-.55,y:-.55,width:1.1,height:1.1,rx:.2})]})}function ro({size:e,aim:t,hinted:n,children:r}){return A(pa,{camera:t.camera,label:to.board(e.width,e.height),keysHelp:to.keys,...t.handlers,children:A(`g`,{transform:`translate(${ga} ${ga})`,children:A(xa.Provider,{value:t.topRow,children:[r,A(eo,{}),n&&A(wa,{move:n,class:`hinted-point`,children:A(`circle`,{r:.4})}),t.aimed&&A(no,{move:t.aimed,size:e})]})})})}var io=`ground`,ao=e=>e.board;function oo(e){let[t=``,...n]=e.split(`/`);return{head:t,point:t.includes(`,`)?t:null,chains:n.map(e=>e.split(`;`))}}var so=(e,t)=>[e,...t.map(e=>e.join(`;`))].join(`/`);function co(e){let t=new Map;for(let{point:n,chains:r}of e.map(oo))n!==null&&!t.get(n)?.length&&t.set(n,r);return t}var lo=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>e===`.`?[]:[{point:ya({x:n,y:t}),seat:Number(e)}])),uo=e=>lo(e.dots).map(t=>({...t,captured:!po(e,t.point,t.seat)})),fo=({loose:e,seat:t})=>lo(e).flatMap(e=>e.seat===t?[e.point]:[]);function po({dots:e,holders:t},n,r){let{x:i,y:a}=va(n);return[e,t].every(e=>e[a]?.[i]===String(r))}function mo(e){let{margin:t,ending:n}=ao(e);return e.seats.length===2&&(!e.result||n!==null)&&t!==0?Math.abs(t):null}var ho=e=>N(`dots-given-up`,{count:e}),go=e=>`${e<0?`−`:`+`} ${wi(Math.abs(e))}`,_o=e=>e===0?``:` ${go(e)}`,I={...to,subtitle:({rules:e=``})=>xi(`dots-rules-${e}`)??e,rules:{classic:N(`dots-classic`),russian:N(`dots-russian`),polish:N(`dots-polish`)},noMoves:{classic:N(`dots-no-moves-classic`),russian:N(`dots-no-moves-russian`),polish:N(`dots-no-moves-polish`)},positionHelp:N(`dots-position-help`),move:e=>xi(`dots-move-${e}`)??ta(e),komi:_o,score:e=>e.join(` : `),lead:e=>N(`dots-lead`,{lead:e}),canCapture:N(`dots-can-capture`),capture:N(`dots-capture`),redraw:N(`dots-redraw`),decline:N(`dots-decline`),howToRedraw:N(`dots-how-to-redraw`),back:N(`dots-back`),cancel:N(`dots-cancel`),weighGrounding:N(`dots-weigh-grounding`),ground:N(`dots-ground`),groundingCost:(e,t)=>{let n={dots:ho(e),margin:Math.abs(t)};return N(t===0?`dots-grounding-draws`:t>0?`dots-grounding-wins`:`dots-grounding-loses`,n)},hintGround:N(`dots-hint-ground`),grounded:(e,t)=>N(`dots-grounded`,{name:e,dots:ho(t)}),offered:(e,t)=>N(`dots-offered`,{offer:e,forecast:t}),full:N(`dots-full`),counted:N(`dots-counted`),rounded:e=>N(`dots-rounded`,{name:e}),finalCount:N(`dots-final-count`),sum:(e,t,n)=>N(`dots-sum`,{captured:e,free:t,komi:_o(n),total:e+t/2+n})};function vo({table:e,play:t,entry:n}){let{draft:r}=n,i={label:I.cancel,icon:`close`,run:n.cancel},a={label:I.weighGrounding,icon:`ground`,run:n.weighGrounding},o=e.legal.includes(`ground`)?[a]:[];if(!r)return o;if(r.kind===`ground`)return[{...a,label:I.ground,primary:!0,run:()=>t(io)},i];let{point:s,chains:c}=r,l={primary:!0,run:()=>t(so(s,c))},u={...l,label:I.capture,icon:`loop`};if(r.kind===`redrawn`){let e=c.length===0;return[{...u,off:e},{label:I.back,icon:`undo`,run:n.stepBack,off:e},i]}return c.length===0?[{...l,label:I.confirm(s),icon:`check`},...o]:[u,{label:I.redraw,icon:`pen`,run:()=>n.redraw(s)},{label:I.decline,icon:`check`,run:()=>t(s)}]}function yo(e){return vo(e).map(({label:t,icon:n,run:r,primary:i=!1,off:a})=>A(`button`,{class:j(`button`,{primary:i}),disabled:a,onClick:()=>{r(),e.entry.aim.camera.ref.current?.focus({preventScroll:!0})},children:[A(F,{name:n}),t]},t))}var bo=e=>xi(`gomoku-colour-${e.toLowerCase()}`)??e,xo={...to,subtitle:({rules:e=``,edge:t,opening:n,"closed-overline":r})=>[r===`fails`?N(`gomoku-overline-fails`):xi(`gomoku-rules-${e}`)??e,...t===`blocks`?[N(`gomoku-edge-blocks`)]:[],...n===`swap2`?[`Swap2`]:[]].join(` · `),blockedEnds:N(`gomoku-blocked-ends`),lay:e=>N(`gomoku-lay`,{stones:e}),pick:e=>N(`gomoku-pick`,{colour:bo(e)}),chooseColour:`Swap2`,choose:e=>e?N(`gomoku-choose`,{colour:bo(e)}):N(`gomoku-add-two`),chose:(e,t)=>t?N(`gomoku-chose`,{name:e,colour:bo(t)}):N(`gomoku-chose-two`,{name:e}),forbidden:e=>N(`gomoku-forbidden`,{point:e}),noMoves:N(`gomoku-no-moves`),positionHelp:N(`gomoku-position-help`)},L={newGame:N(`announce-new-game`),backTo:e=>N(`announce-back-to`,{move:e}),backToStart:N(`announce-back-to-start`),played:(e,t)=>N(`announce-played`,{name:e,move:t}),empty:e=>N(`announce-empty`,{point:e}),placed:(e,t,n)=>N(`announce-placed`,{name:e,colour:bo(t),point:n}),stone:(e,t)=>N(`announce-stone`,{point:e,colour:bo(t)}),moved:(e,t,n)=>N(`announce-moved`,{name:e,from:t,to:n}),jumped:(e,t,n,r)=>N(`announce-jumped`,{name:e,from:t,to:n,squares:r}),crowned:e=>N(`announce-crowned`,{square:e}),captured:(e,t)=>N(`announce-captured`,{name:e,score:t}),dot:(e,t)=>N(`announce-dot`,{point:e,name:t}),capturedDot:(e,t)=>N(`announce-captured-dot`,{point:e,name:t}),inBase:(e,t)=>N(`announce-in-base`,{point:e,name:t}),chainAt:e=>N(`announce-chain-at`,{point:e}),chainClosed:N(`announce-chain-closed`),vira:e=>N(`announce-vira`,{card:e}),dealt:e=>N(`announce-dealt`,{cards:e})},R=(e,t)=>e.seats[t-1]?.name??``,So=(e,t)=>e.seats[t-1]?.side??t,Co=(e,t)=>e.seats.filter(e=>e.side===t),wo=({moves:e,seats:t},n)=>e.some(({seat:e,stand_in:r})=>r&&t[(e??0)-1]===n);function To(e,t,n=e=>e.name){let r=Co(e,t).sort((e,t)=>Number(t.yours)-Number(e.yours));return P.team(r.map(n))}var Eo=e=>e.seats.filter(({yours:e})=>e),es=e=>[...new Set(e.seats.map(({side:e})=>e))];function ts(e){let[t,n]=Eo(e);return t&&!n?t.side:null}var ns=({room:e,seats:t})=>e?.proposal?.declined_by===null&&e.proposal.awaited.some(e=>t[e-1]?.yours);function rs(e){if(e.result)return``;if(e.paused)return P.paused;if(e.hinting)return P.seekingHint;if(e.stop){let t=e.seats.flatMap(({name:e,player:t})=>t===null?[]:[e]);return P.stopOffers[e.stop](t,P.stop(e.count!==null))}let t=e.seats[(e.viewer??0)-1]?.yours&&ts(e)!==null;if(e.legal.length>0&&t)return P.yourTurn;let n=e.turn.find(t=>t===e.viewer)??e.turn[0];if(n===void 0)return``;let r=e.seats[n-1];return(r?.player||r?.thinking?P.thinking:P.toPlay)(R(e,n))}function is(e,t){let n=e.count?.winner??null;return n===null?P.wouldDraw:P.wouldWin(n===ts(e)?null:To(e,n),t)}function as(e,{winner:t}){if(t===null)return P.draw;let n=Eo(e).some(t=>wo(e,t));if(t===ts(e)&&!n)return P.youWin;let r=To(e,t,t=>P.member(t.name,wo(e,t)));return P.wins(r,Co(e,t).length)}var os=e=>e.length>1&&e[0]===e.at(-1),ss=e=>e.find(e=>!os(e))??[];function cs(e,t){let n=ss(e);if(t===n.at(-1))return ls(e);let r=n.indexOf(t),i=r>0||r===0&&n.length<3;return[...e.filter(os),i?n.slice(0,r+1):[...n,t]]}function ls(e){let t=e.at(-1)?.slice(0,-1)??[];return[...e.slice(0,-1),...t.length>0?[t]:[]]}var us=e=>e.replace(`,`,`, `),ds=(e,t)=>{let{bases:n,score:r}=ao(e),{seat:i,move:a=``}=e.moves[t]??{},{point:o}=oo(a);if(!i||o===null)return[];let s={text:L.played(R(e,i),us(o)),sound:`dot`},c=n.find(e=>e.ply===t+1);return c?[s,{text:L.captured(R(e,c.seat),I.score(r)),sound:`capture`}]:[s]};function fs(e,t){let{dots:n,holders:r}=ao(e),{x:i,y:a}=va(t),[o,s]=[n,r].map(e=>Number(e[a]?.[i])),c=us(t);return o?(o===s?L.dot:L.capturedDot)(c,R(e,o)):s?L.inBase(c,R(e,s)):L.empty(c)}var ps=[`M-.25 0a.25.25 0 1 0 .5 0 .25.25 0 1 0-.5 0`,`M0-.31.31 0 0 .31-.31 0Z`,`M0-.31.3.22H-.3Z`,`M-.23-.23.23.23M.23-.23-.23.23`];function ms({seat:e}){return A(`path`,{class:`nib`,"data-pen":e,d:ps[e-1]})}function hs({seat:e}){return A(`svg`,{class:`dot-icon`,viewBox:`-0.4 -0.4 0.8 0.8`,"aria-hidden":`true`,children:A(ms,{seat:e})})}var gs=[45,-45,90,0];function _s({seat:e,chain:t,class:n}){let r=it(),i=t.join(` `);return A(`g`,{class:`loop ${n}`,"data-pen":e,children:[A(`pattern`,{id:r,width:.236,height:1,patternUnits:`userSpaceOnUse`,patternTransform:`rotate(${gs[e-1]??0})`,children:A(`rect`,{width:.05,height:1})}),A(`polygon`,{class:`shading`,points:i,fill:`url(#${r})`}),A(`polygon`,{class:`outline`,points:i})]})}function vs({seat:e,draft:t}){let n=t.kind===`dot`,r=n?t.chains:t.chains.filter(os),i=n?[]:ss(t.chains);return A(`g`,{"data-pen":e,children:[r.map((t,n)=>A(_s,{seat:e,chain:t,class:`drafted`},n)),A(`polyline`,{class:`trace`,points:i.join(` `)}),[...new Set([...i.slice(0,1),...i.slice(-1)])].map(e=>A(wa,{move:e,class:`trace-end`,children:A(`circle`,{r:.42})},e)),A(wa,{move:t.point,class:n?`ghost`:`placed`,children:A(ms,{seat:e})})]})}function ys({table:e,entry:t}){let{count:n,grounding:r,ending:i}=ao(e),{draft:a,hovered:o,seat:s}=t,c=i===`agreed`||e.stop===`made`?n?.pools:[],l=(i===`grounded`||a?.kind===`ground`)&&r?fo(r):[];return A(b,{children:[c?.map(({seat:e,chain:t},n)=>A(_s,{seat:e,chain:t,class:`pool`},n)),l.map(e=>A(wa,{move:e,class:`loose`,children:A(`circle`,{r:.52})},e)),a&&a.kind!==`ground`&&A(vs,{seat:s,draft:a}),!a&&o!==null&&A(wa,{move:o,class:`ghost`,children:A(ms,{seat:s})})]})}var bs=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).replaceAll(` `,`-`).toLowerCase(),xs={title:e=>[`game-${bs(e)}`],summary:e=>[`game-${bs(e)}-summary`],option:e=>[`option-${e}`],optionAbout:(e,t)=>[`option-${e}-${t}-about`,`option-${t}-about`],choice:(e,t)=>[`choice-${e}-${t}`,`choice-${t}`],player:e=>[`player-${e}`],playerAbout:(e,t)=>[`player-${e}-${t}-about`,`player-${t}-about`]},Ss=`'.*?'|(?:(?!: ).)+?`,Cs=e=>e.replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`),ws=yi.body.filter(({id:e})=>e.startsWith(`error-`)).map(function({id:e,value:t}){let n=typeof t==`string`?[t]:t??[],[r,i]=[``,``];for(let e of n)if(typeof e==`string`||e.type===`str`){let t=typeof e==`string`?e:e.value;r+=t,i+=Cs(t)}else if(e.type===`var`){let t=e.name===`why`&&e===n.at(-1);i+=`(?<${e.name}>${t?`.+`:Ss})`}return{id:e,fixed:r,shape:RegExp(`^${i}$`,`is`)}}).sort((e,t)=>t.fixed.length-e.fixed.length);function Ts(e,t){for(let{id:n,shape:r}of ws){let i=r.exec(e);if(!i)continue;let a={};for(let[e,n]of Object.entries(i.groups??{}))a[e]=e===`why`?Es(n,t):(e.startsWith(`what`)?Ts(n,t):null)??n;return t(n,a)}}var Es=(e,t)=>Ts(e,t)??t(`untranslated`,{error:e})??e,ec=`A bot of this server's own`,tc=e=>e.map(e=>xi(e)).find(Boolean),z={language:N(`language`),error:e=>bi===`en`?e:Es(e,xi),title:e=>tc(xs.title(e))??e,summary:(e,t)=>tc(xs.summary(e))??t,option:e=>tc(xs.option(e))??ta(e.replaceAll(`-`,` `)),optionAbout:(e,t,n)=>tc(xs.optionAbout(e,t))??n,choice:(e,t)=>tc(xs.choice(e,t))??ta(t),player:e=>tc(xs.player(e))??ta(e),playerAbout:(e,t,n)=>n===ec?N(`own-bot`):tc(xs.playerAbout(e,t))??n};function nc(e,t){let n=Object.entries(t).map(e=>e.join(`=`));return n.length>0?`${e}:${n.join(`,`)}`:e}function rc(e){let[t=``,...n]=e.split(/[:,]/);return{name:t,options:Object.fromEntries(n.map(e=>e.split(`=`)))}}var ic=({name:e,game:t})=>nc(e,rc(t).options),ac=he(!0),oc=he(!1);function sc(e){let t=rt(ac),n=nt(()=>performance.now(),[e]),r=nt(()=>t?null:performance.now(),[t]),[,i]=D({}),a=e.running?Math.max(0,(r??performance.now())-n):0,o=Math.max(0,e.ms-a);return O(()=>{if(!e.running||!t||o===0)return;let n=setTimeout(()=>i({}),o%1e3+1);return()=>clearTimeout(n)}),Math.ceil(o/1e3)}var cc=20;function lc({left:e,label:t}){let n=sc(e),r=rt(ac);return A(`span`,{class:j(`clock`,{running:e.running&&r,frozen:!r,low:n<=cc}),role:`timer`,"aria-label":t,children:[Math.floor(n/60),`:`,String(n%60).padStart(2,`0`)]})}function uc({icon:e,label:t}){return A(`small`,{role:`img`,"aria-label":t,title:t,children:A(F,{name:e})})}function dc({table:e,seat:t,children:n}){let r=e.seats[t-1];if(!r)return null;let{name:i,player:a,thinking:o,side:s,presence:c,clock:l}=r,u=!e.result&&e.turn.includes(t);return A(`div`,{class:j(`nameplate`,{due:u,thinking:o}),"data-side":s,"aria-current":u,children:[n,A(`b`,{children:i}),a!==null&&A(`small`,{title:a,children:[A(F,{name:`bot`}),A(`span`,{children:z.player(rc(a).name).toLowerCase()})]}),c.type===`away`&&A(uc,{icon:`away`,label:P.away}),c.type===`stood-in`&&A(uc,{icon:`bot`,label:P.stoodIn}),l&&A(lc,{left:l,label:P.clockOf(i)})]})}function fc({table:e,badge:t}){return A(`div`,{class:`rivals`,"data-seats":e.seats.length,children:e.seats.map((n,r)=>A(dc,{table:e,seat:r+1,children:t(r+1)},r))})}var pc=2,mc=(e,t)=>t===pc?ao(e).komi:0;function hc({table:e}){let{score:t}=ao(e);return A(fc,{table:e,badge:n=>A(b,{children:[A(hs,{seat:n}),A(`span`,{class:`captures`,"data-pen":n,children:[A(`strong`,{children:t[n-1]},t[n-1]),I.komi(mc(e,n))]})]})})}function gc({table:e}){let{count:t}=ao(e);return A(`ul`,{class:`final-count`,"aria-label":I.finalCount,children:t?.dots.map((n,r)=>A(`li`,{children:[A(hs,{seat:r+1}),A(`b`,{children:R(e,r+1)}),I.sum(n,t.free[r]??0,mc(e,r+1))]},r))})}var B=e=>Array.from({length:e},(e,t)=>t);function _c({size:e,columnLabel:t,rowLabel:n,children:r}){let i=Ca(),a=(e,t)=>({x:10*e,y:10*i({x:e,y:t}).y});return A(b,{children:[A(`rect`,{class:`sheet`,x:-ga,y:-ga,rx:.25,..._a(e)}),r,A(`g`,{class:`coordinates`,transform:`scale(0.1)`,children:[B(e.width).map(e=>A(`text`,{...a(e,-.84),children:t(e)},e)),B(e.height).map(e=>A(`text`,{...a(-.84,e),children:n(e)},e))]})]})}function vc({width:e,height:t}){let n=B(e).map(e=>`M${e} -0.5v${t}`),r=B(t).map(t=>`M-0.5 ${t}h${e}`);return A(b,{children:[A(`path`,{class:`ruling`,d:[...n,...r].join(``)}),A(`path`,{class:`margin-line`,d:`M0 0H${e-1}V${t-1}H0Z`})]})}function yc({board:e}){let{width:t,height:n,bases:r,last:i}=e;return A(b,{children:[A(_c,{size:e,columnLabel:String,rowLabel:String,children:A(vc,{width:t,height:n})}),r.map(({seat:e,chain:t,covered:n},r)=>A(_s,{seat:e,chain:t,class:j(`base`,{covered:n})},r)),i!==null&&A(wa,{move:i,class:`last-move`,children:A(`circle`,{class:`last`,r:.55})}),uo(e).map(({point:e,seat:t,captured:n})=>A(wa,{move:e,class:j(`dot`,{captured:n,latest:e===i}),children:A(ms,{seat:t})},e))]})}function bc(e){let{ending:t,grounding:n,count:r,margin:i,komi:a}=ao(e);if(t===`grounded`&&n)return I.grounded(R(e,n.seat),fo(n).length);if(t!==`agreed`)return t===`full`?I.full:``;if(!r)return I.counted;let{dots:o,free:s}=r,c=i+a-(o[0]-o[1])-(s[0]-s[1])/2;return c===0?I.counted:I.rounded(R(e,c<0?1:2))}function xc(e,t){let{grounding:n}=ao(e);if(e.result)return bc(e);if(t?.kind===`ground`)return n?I.groundingCost(fo(n).length,n.margin):``;if(t?.kind===`redrawn`)return I.howToRedraw;if(t&&t.chains.length>0)return I.canCapture;if(e.hint){let{point:t}=oo(e.hint);return t===null?I.hintGround:I.hint(t)}return e.stop!==`made`||e.hinting?rs(e):I.offered(rs(e),is(e,mo(e)))}var Sc=72,Cc=(e,t,n)=>Math.min(Math.max(e,t),n),wc=({view:e,world:t})=>Math.min(e.width/t.width,e.height/t.height),Tc=e=>Math.max(1,Sc/wc(e)),Ec=(e,t)=>wc(t)*e.zoom;function el(e,t){let n=Ec(e,t),r=t.view.width/n,i=t.view.height/n;return{x:e.x-r/2,y:e.y-i/2,width:r,height:i}}function tl(e,t,n){let{x:r,y:i}=el(e,t),a=Ec(e,t);return{x:r+n.x/a,y:i+n.y/a}}function nl(e,t){let n=Cc(e.zoom,1,Tc(t)),r=el({...e,zoom:n},t),i=(e,t,n)=>t>=n?n/2:Cc(e,t/2,n-t/2);return{zoom:n,x:i(e.x,r.width,t.world.width),y:i(e.y,r.height,t.world.height)}}function rl(e,t,n,r,i=1){let a=Cc(e.zoom*i,1,Tc(t)),o=tl(e,t,n),s=tl({...e,zoom:a},t,r);return nl({zoom:a,x:e.x+o.x-s.x,y:e.y+o.y-s.y},t)}function il(e,t,n){let{width:r,height:i}=el(e,t);return Math.abs(n.x-e.x)<=(r-1)/2&&Math.abs(n.y-e.y)<=(i-1)/2?e:nl({...e,...n},t)}function al(e){let t=tt(null),[n,r]=D(e),[i,a]=D({x:0,y:0,zoom:1});k(()=>{let e=t.current;if(!e)return;let n=()=>{let{width:t,height:n}=e.getBoundingClientRect();t>0&&n>0&&r({width:t,height:n})},i=new ResizeObserver(n);return i.observe(e),n(),()=>i.disconnect()},[]);let o={view:n,world:e},s=nl(i,o),c={x:n.width/2,y:n.height/2},l=e=>a(t=>e(nl(t,o)));return{ref:t,visible:el(s,o),cellPx:Ec(s,o),canZoomIn:s.zoom<Tc(o),canZoomOut:s.zoom>1,toWorld:e=>tl(s,o,e),drag:(e,t,n)=>l(r=>rl(r,o,e,t,n)),zoom:(e,t=c)=>l(n=>rl(n,o,t,t,e)),fit:()=>l(e=>({...e,zoom:1})),show:e=>l(t=>il(t,o,e))}}var ol=36,sl=16,cl=30,ll=5,ul={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function dl({table:e,size:t,countsUpwards:n,news:r,choose:i,describe:a}){let o=al(_a(t)),[s,c]=D(null),[l,u]=D(null),d=e.legal.length>0,f=n?t.height-1:0;function p(e){let{x:t,y:n}=Sa(f,e);o.show({x:t+ga,y:n+ga})}k(()=>c(null),[e.moves.length]),O(()=>{r!==null&&p(va(r))},[r]);function m(e){let{x:n,y:r}=o.toWorld(e),i=Sa(f,{x:Math.round(n-ga),y:Math.round(r-ga)});return ba(t,i)?ya(i):null}function h(i,o=1){let l=s??r,{x:u,y:d}=l?va(l):{x:t.width>>1,y:t.height>>1},f=(e,t)=>Math.max(0,Math.min(e,t-1)),m={x:f(u+i.x*o,t.width),y:f(d+i.y*(n?-o:o),t.height)};c(ya(m)),yt(a(e,ya(m))),p(m)}return{camera:o,topRow:f,aimed:d?s:null,hovered:l,clear:()=>c(null),handlers:{onTap:function(e,t){let n=d?m(e):null,r=!t||o.cellPx>=ol?`sure`:`rough`;n!==null&&i(n,n===s?`confirmed`:r)||(c(n),t&&o.cellPx<sl&&o.zoom(cl/o.cellPx,e))},onKeyDown:function(e){let{key:t,altKey:n,ctrlKey:r,metaKey:a,shiftKey:o}=e;if(!d||n||r||a)return;let l=ul[t];if(l)h(l,o?ll:1);else if(t===`Escape`)c(null);else if(t!==`Enter`&&t!==` `)return;else s===null?h({x:0,y:0}):i(s,`confirmed`);e.preventDefault()},onHover:e=>u(e&&m(e))}}}function fl({table:e,play:t}){let n=ao(e),r=e.turn[0]??1,i=nt(()=>co(e.legal),[e.legal]),[a,o]=D(null);k(()=>o(null),[e.moves.length,e.result!==null]);function s(e){return a?.kind===`redrawn`?e===a.point||po(n,e,r):i.has(e)}let c=e.hint===null?null:oo(e.hint).point,l=dl({table:e,size:n,news:c??n.last,choose:function(e,n){if(a?.kind===`redrawn`)return s(e)&&o({...a,chains:cs(a.chains,e)}),!0;o(null);let r=i.get(e),c=a===null&&r?.length===0;return!r||n===`rough`||n===`sure`&&!c?!1:(t(so(e,r)),!0)},describe:fs});function u(e){o(e),l.clear()}return{aim:l,seat:r,hinted:c,draft:a??function(){let e=l.aimed!==null&&i.get(l.aimed);return l.aimed!==null&&e?{kind:`dot`,point:l.aimed,chains:e}:null}(),hovered:l.hovered!==null&&s(l.hovered)?l.hovered:null,redraw:e=>u({kind:`redrawn`,point:e,chains:[]}),stepBack:()=>{a?.kind===`redrawn`&&o({...a,chains:ls(a.chains)})},weighGrounding:()=>{u({kind:`ground`}),l.camera.fit()},cancel:()=>u(null)}}var pl=[`...................`,`........O..........`,`.....XX..OO.X..O...`,`..O.XooXOxxO..X....`,`...O.XoXOxOX...XO..`,`..X.O.XO.O.X.O.....`,`......O.X.X........`,`...................`,`...................`],ml=e=>pl.map(t=>t.replace(/\w/g,t=>String(e[t]))),hl=(e,t)=>({seat:e,chain:t.split(` `),ply:0,covered:!1}),gl={width:19,height:pl.length,dots:ml({X:1,x:1,O:2,o:2}),holders:ml({X:1,x:2,O:2,o:1}),bases:[hl(1,`5,2 6,2 7,3 7,4 6,5 5,4 4,3`),hl(2,`9,2 10,2 11,3 10,4 9,5 8,4 8,3`)],last:`9,5`},_l=he({draft:null,setDraft:()=>void 0});function vl(e){let{draft:t,setDraft:n}=rt(_l),r={...e,...t};return[r,e=>n({...r,...e})]}function yl(e){let t=it();return A(`div`,{class:`field`,children:[A(`label`,{for:t,children:e.label}),e.children(t),e.help&&A(`small`,{children:e.help})]})}function bl(e){let{label:t,help:n,onChange:r,...i}=e;return A(yl,{label:t,help:n,children:e=>A(`input`,{id:e,type:`text`,autocomplete:`off`,spellcheck:!1,onInput:e=>r(e.currentTarget.value),...i})})}function xl(e){let{label:t,help:n,value:r,entries:i,onChange:a}=e;return A(yl,{label:t,help:n,children:e=>A(`select`,{id:e,value:i.find(([e])=>e===r)?.[1],onChange:e=>{let t=i[e.currentTarget.selectedIndex];t&&a(t[0])},children:i.map(([,e])=>A(`option`,{children:e},e))})})}function Sl(e){let{label:t,help:n,value:r,entries:i,required:a,onChange:o,children:s}=e,c=it();return A(`fieldset`,{class:`field`,children:[A(`legend`,{children:t}),A(`div`,{class:`chips`,children:[i.map(([e,t])=>A(`label`,{class:`chip`,children:[A(`input`,{type:`radio`,name:c,required:a,checked:e===r,onChange:()=>o(e)}),t]},t)),s]}),n&&A(`small`,{children:n})]})}var[Cl,wl]=[{colour:`white`},{colour:`black`}],V={title:N(`analysis-title`),game:N(`analysis-game`),fromTheStart:N(`analysis-from-the-start`),setUp:N(`analysis-set-up`),paste:N(`analysis-paste`),open:N(`analysis-open`),openFile:N(`analysis-open-file`),reading:N(`analysis-reading`),unreadable:N(`analysis-unreadable`),tooLarge:e=>N(`analysis-too-large`,{megabytes:e}),refused:ta,found:(e,t)=>N(`analysis-found`,{found:String(e),all:String(t)}),player:N(`analysis-player`),event:N(`analysis-event`),versus:(e,t)=>N(`past-versus`,{one:e,other:t}),won:e=>N(`analysis-won`,{name:e}),plies:e=>N(`analysis-plies`,{count:e}),openGame:e=>N(`analysis-open-game`,{number:String(e)}),more:N(`analysis-more`),recent:N(`analysis-recent`),pieces:N(`analysis-pieces`),clear:N(`analysis-clear`),toMove:N(`analysis-to-move`),editHelp:N(`analysis-edit-help`),white:N(`analysis-white`),black:N(`analysis-black`),draughtsmen:{w:ta(N(`draughts-man`,Cl)),W:ta(N(`draughts-king`,Cl)),b:ta(N(`draughts-man`,wl)),B:ta(N(`draughts-king`,wl))},analyse:N(`analysis-analyse`),engine:N(`analysis-engine`),depth:e=>N(`analysis-depth`,{depth:e}),deeper:N(`analysis-deeper`),bestLines:N(`analysis-best-lines`),percent:Ti,proven:e=>[N(`analysis-loses`),N(`analysis-draws`),N(`analysis-wins`)][2*e]??``,often:e=>N(`analysis-often`,{share:Ti(e)}),moves:N(`analysis-moves`),noMoves:N(`analysis-no-moves`),playOn:N(`analysis-play-on`),edit:N(`analysis-edit`),makeMain:N(`analysis-make-main`),prune:N(`analysis-prune`),undoPrune:N(`analysis-undo-prune`),unstored:N(`analysis-unstored`),share:N(`analysis-share`),shareHelp:N(`analysis-share-help`),lossy:e=>N(`analysis-lossy`,{formats:e.join(`, `).toUpperCase()}),leftEnding:N(`analysis-left-ending`)};function Tl({pens:e,pen:t,onPen:n,movers:r,mover:i,onMover:a,onClear:o}){return A(`div`,{class:`palette`,children:[A(`div`,{class:`buttons`,role:`group`,"aria-label":V.pieces,children:[e.map(({mark:e,label:r,icon:i})=>A(`button`,{class:`button`,"aria-label":r,title:r,"aria-pressed":e===t,onClick:()=>n(e),children:i},e)),A(`button`,{class:`button`,onClick:o,children:V.clear})]}),A(Sl,{label:V.toMove,help:V.editHelp,value:i,entries:r.map((e,t)=>[t,e]),onChange:a})]})}var El=(e,t,n)=>e.slice(0,t)+(e[t]===n?`.`:n)+e.slice(t+1);function eu({table:e,onChange:t,look:n,countsUpwards:r,pens:i,name:a,draw:o,write:s,...c}){let[{rows:l,mover:u},d]=vl({rows:c.rows,mover:c.mover}),[f,p]=D(i[0].mark),m={width:l[0]?.length??0,height:l.length},h=dl({table:{...e,legal:[`.`]},size:m,countsUpwards:r,news:null,describe:(e,t)=>{let{x:n,y:r}=va(t),o=i.find(({mark:e})=>e===l[r]?.[n])?.label;return o===void 0?L.empty(a(t)):L.stone(a(t),o)},choose:(e,t)=>{if(t===`rough`)return!1;let{x:n,y:r}=va(e);return d({rows:l.map((e,t)=>t===r?El(e,n,f):e)}),!0}});return O(()=>t(s(l,u)),[l,u]),A(b,{children:[A(`div`,{class:`grid-game editor ${n}`,children:[A(ro,{size:m,aim:h,hinted:null,children:o(l)}),A(`div`,{class:`board-bar`,children:[A(`span`,{}),A(aa,{camera:h.camera})]})]}),A(Tl,{pens:i,pen:f,mover:u,movers:[i[0].label,i[1].label],onPen:p,onMover:e=>d({mover:e}),onClear:()=>d({rows:l.map(e=>`.`.repeat(e.length))})})]})}var tu=`abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`,nu=({x:e,y:t})=>tu.charAt(e)+tu.charAt(t),ru=(e,t)=>t.length>0?e+t.map(e=>`[${e}]`).join(``):``;function iu(e,t,n){let r=t=>e.flatMap((e,n)=>Array.from(e).flatMap((e,r)=>e===t?[nu({x:r,y:n})]:[])),i=n.map(({chain:e})=>e.map(va).map(nu).join(``));return`${ru(`AB`,r(`1`))+ru(`AW`,r(`2`))}${ru(`AC`,i)}PL[${`BW`.charAt(t)}]`}var au={Board:function({table:e,play:t}){let n=ao(e),r=fl({table:e,play:t}),{draft:i}=r;bt(i?.kind===`redrawn`?function(e){let t=e.at(-1)??[],n=t.at(-1);return n===void 0?null:os(t)?L.chainClosed:L.chainAt(us(n))}(i.chains):null);let a=nt(()=>A(yc,{board:n}),[n]);return A(`div`,{class:j(`grid-game paper dots-game`,{pointing:r.hovered!==null}),onKeyDown:({key:e})=>e===`Escape`&&r.cancel(),children:[A(hc,{table:e}),A(ro,{size:n,aim:r.aim,hinted:r.hinted,children:[a,A(ys,{table:e,entry:r})]}),A(`div`,{class:`board-bar`,children:[A(xt,{table:e,text:xc(e,i)}),A(aa,{camera:r.aim.camera}),A(`div`,{class:`actions`,children:[n.ending===`agreed`&&n.count&&A(gc,{table:e}),A(yo,{table:e,play:t,entry:r})]})]})]})},Cover:function({name:e}){let t=e===`kropki`;return A(`svg`,{class:`paper`,viewBox:t?`5.2 0.3 8 6.4`:`3 1 12.6 5`,preserveAspectRatio:`xMidYMid slice`,children:A(`g`,{transform:`rotate(${t?4:-3} 9 3.5)`,children:A(yc,{board:gl})})})},Editor:function(e){let{table:t}=e,n=ao(t),r=e=>n.bases.filter(({seat:t,chain:n})=>n.every(n=>po({dots:e,holders:e},n,t))),i=e=>({mark:String(e),label:R(t,e),icon:A(hs,{seat:e})});return A(eu,{...e,look:`paper dots-game`,rows:n.dots.map(e=>e.replace(/[34]/g,`.`)),pens:[i(1),i(2)],mover:+(t.turn[0]===2),draw:e=>A(yc,{board:{...n,dots:e,holders:e,bases:r(e),last:null}}),name:String,write:(e,t)=>iu(e,t,r(e))})},Move:function({move:e}){let{head:t,point:n,chains:r}=oo(e);return A(b,{children:I.move(t)+(r.length>0&&n!==null?`×`:``)})},History:function({table:e}){let{bases:t,rules:n}=ao(e);if(e.moves.length===0)return A(`p`,{class:`no-moves`,children:I.noMoves[n]});let r=new Map(t.map(({ply:e,seat:t})=>[e,t]));return A(`ol`,{class:`move-list dots-moves`,"data-seats":e.seats.length,children:e.moves.map(({seat:e,move:t},n)=>A(`li`,{children:[e!==null&&A(hs,{seat:e}),I.move(oo(t).head),r.has(n+1)&&A(`span`,{role:`img`,"aria-label":I.capture,"data-pen":r.get(n+1),children:A(F,{name:`loop`})})]},n))})},subtitle:I.subtitle,score:function(e){let t=mo(e);return t===null?e.result?.winner===null?``:I.score(ao(e).score):I.lead(t)},lead:mo,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[{label:I.rules.classic,options:{rules:`classic`}},{label:I.rules.russian,options:{rules:`russian`,start:`cross`}},{label:I.rules.polish,options:{rules:`polish`,start:`empty`}}],implied:function(e,t){return e===`seats`&&t!==`2`?{rules:`classic`}:e===`rules`&&t!==`classic`?{seats:`2`}:{}},regulars:[`Jurek`,`Zosia`,`Misha`,`Olya`],positionHelp:I.positionHelp},ou=`M-17 10-21-10-9-1 0-16 9-1 21-10 17 10ZM-16 16h32`;function su({y:e}){return A(`g`,{transform:`translate(0 ${e})`,children:[A(`circle`,{class:`rim`,cy:6,r:38}),A(`circle`,{class:`top`,r:38}),A(`circle`,{class:`groove`,r:28}),A(`path`,{class:`gleam`,d:`M-31-12A33 33 0 0 1 6-32.5`})]})}function cu({colour:e,king:t}){return A(`g`,{class:`disc ${e}`,transform:`scale(0.01)`,children:[A(`circle`,{class:`shade`,cx:1,cy:t?9:7,r:39}),A(su,{y:t?1:-3}),t&&A(su,{y:-8}),t?A(`path`,{class:`crown`,d:ou,transform:`translate(0 -9)`}):A(`circle`,{class:`groove`,cy:-3,r:16})]})}function lu(e){return A(`svg`,{class:`piece-icon`,viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:A(cu,{...e})})}var uu=e=>e.board,du=e=>e===`white`?`black`:`white`,fu=({first:e},t)=>t===1?e:du(e);function pu(e,t){let n=e.charAt(t-1);return n===`.`?null:{colour:`wW`.includes(n)?`white`:`black`,king:`WB`.includes(n)}}var mu=({seats:e})=>e.findIndex(({yours:e})=>e)+1||1,hu=e=>e.legal.length>0?uu(e).ways:[],gu=({counts:e})=>e.filter(({rule:e,plies:t})=>e!==`king-moves`||t>0),_u={cbjd:`CBJD`,fmjd64:`FMJD-64`,fmjd:`FMJD`,wcdf:`WCDF`},vu=e=>N(`draughts-rule-${e}`),yu=({colour:e,king:t})=>N(t?`draughts-king`:`draughts-man`,{colour:e}),bu=[[`jumped`,N(`draughts-jumped`)],[`target`,N(`draughts-target`)],[`bound`,N(`draughts-bound`)],[`movable`,N(`draughts-movable`)]],H={subtitle:({variant:e=``,draws:t=``})=>[xi(`draughts-variant-${e}`)??e,function(e){let t=_u[e];return t?N(`draughts-draws`,{federation:t}):e===`none`?N(`draughts-no-draws`):``}(t)].filter(Boolean).join(`, `),board:e=>N(`board-size`,{width:e,height:e}),square:(e,t,n)=>[e,t?yu(t):N(`draughts-empty`),bu.find(([e])=>n[e])?.[1]].filter(Boolean).join(`, `),flip:N(`draughts-flip`),takeBack:N(`draughts-take-back`),hint:e=>N(`board-hint`,{move:e}),mustCapture:N(`draughts-must-capture`),mustTakeMost:e=>N(`draughts-must-take-most`,{pieces:e}),keepJumping:N(`draughts-keep-jumping`),whichWay:N(`draughts-which-way`),cannotMove:N(`draughts-cannot-move`),drawCounts:N(`draughts-draw-counts`),drawRule:e=>ta(vu(e)),repetition:N(`draughts-repetition`),drawIn:e=>N(`draughts-draw-in`,{moves:e}),thirdTime:N(`draughts-third-time`),end:(e,t)=>{switch(e.type){case`no-pieces`:return N(`draughts-no-pieces`,{colour:t});case`blocked`:return N(`draughts-blocked`,{colour:t});case`repetition`:return N(`draughts-repeated`);case`count`:return N(`draughts-count-ran-out`,{rule:vu(e.rule)})}},noMoves:N(`draughts-no-moves`),positionHelp:N(`draughts-position-help`)};function xu({rule:e,tally:t,share:n}){return A(`li`,{style:{"--share":`${100*n}%`},children:[e,` `,A(`b`,{children:t})]})}function Su({board:e}){return A(`ul`,{"aria-label":H.drawCounts,children:[gu(e).map(({rule:e,plies:t,limit:n})=>A(xu,{rule:H.drawRule(e),tally:H.drawIn(Math.ceil((n-t)/2)),share:t/n},e)),e.occurrences===2&&A(xu,{rule:H.repetition,tally:H.thirdTime,share:2/3})]})}var Cu=e=>B(e**2/2).map(e=>e+1),wu=(e,{size:t,turned:n})=>n?t**2/2+1-e:e;function Tu(e,t){let n=2*(wu(e,t)-1),r=Math.floor(n/t.size);return{x:n%t.size+1-r%2,y:r}}function Eu({x:e,y:t},n){let{size:r}=n;return Math.min(e,t)>=0&&Math.max(e,t)<r&&(e+t)%2==1?wu(Math.floor((t*r+e)/2)+1,n):null}var ed=e=>`abcdefgh`.charAt(e);function td(e,{size:t,algebraic:n}){let{x:r,y:i}=Tu(e,{size:t,algebraic:n,turned:!1});return n?`${ed(r)}${t-i}`:String(e)}var nd=(e,t)=>e.replace(/\d+/g,e=>td(Number(e),t));function rd({path:e,layout:t}){return A(`path`,{class:`trail`,d:[...new Set(e)].map(e=>Tu(e,t)).map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)})}function id({path:e,layout:t}){let n=e.map(e=>Tu(e,t)),[r,i]=n.slice(-2);if(!r||!i)return null;let a=Math.atan2(i.y-r.y,i.x-r.x)*180/Math.PI;return A(`g`,{class:`hint-arrow`,transform:`translate(0.5 0.5)`,children:[A(`polyline`,{points:n.map(({x:e,y:t})=>`${e},${t}`).join(` `)}),A(`path`,{d:`M0.12 0-0.28-0.24v0.48z`,transform:`translate(${i.x} ${i.y}) rotate(${a})`})]})}function ad({table:e,layout:t}){let{lines:n,wrong:r}=rt(ha),i=[[`then`,n[0]?.moves[1]],[`wrong`,r],...n.map(({moves:e},t)=>[t===0?`best`:`other`,e[0]]).reverse()],a=t=>uu(e).ways.find(e=>e.move===t)?.path??t.split(/\D/).map(Number);return i.map(([e,n],r)=>n&&A(`g`,{class:`advised ${e??``}`,children:A(id,{layout:t,path:a(n)})},r))}var od=7;function sd({layout:e}){let{size:t}=e,n=Cu(t).map(t=>Tu(t,e)),r=B(t).flatMap(e=>B(t).flatMap(t=>function(e,t){return B(od).map(n=>{let r=Math.sin(37*e+11*t+5*n*n),[i,a]=[(n+.5+.3*r)/od,.04*r];return(e+t)%2==1?`M${e+i} ${t}q${a} 0.5 0 1`:`M${e} ${t+i}q0.5 ${a} 1 0`})}(e,t)));return A(b,{children:[A(`rect`,{class:`light-squares`,width:t,height:t}),A(`path`,{class:`dark-squares`,d:n.map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)}),A(`path`,{class:`inlay`,d:r.join(``)})]})}function cd({layout:e}){let{size:t,algebraic:n,turned:r}=e,i=(e,t,n)=>A(`text`,{x:100*t,y:100*n,children:e},e);return A(`g`,{class:n?`edge-names`:`square-numbers`,transform:`scale(0.01)`,children:n?B(t).flatMap(e=>{let n=(r?t-1-e:e)+.5;return[i(ed(e),n,t+.16),i(t-e,-.17,n)]}):Cu(t).map(t=>{let{x:n,y:r}=Tu(t,e);return i(t,n+.02,r+.2)})})}function ld({scene:{squares:e,path:t,jumped:n},layout:r,held:i}){return Cu(r.size).map(a=>{let o=pu(e,a);if(!o)return null;let[s,c]=[a===t[0],n.includes(a)],l=s?t.at(-1)??a:a,{x:u,y:d}=(s?i:null)??Tu(l,r);return A(`div`,{class:j(`draughtsman`,{moving:s,dragged:s&&!!i,jumped:c}),style:{translate:`${100*u}% ${100*d}%`},children:A(`svg`,{viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:[A(cu,{...o}),c&&A(`path`,{class:`cross`,d:`m-.2-.2.4.4m0-.4-.4.4`})]})},a)})}function ud({scene:{squares:e,path:t,jumped:n},layout:r,entry:i,disabled:a}){let o=Cu(r.size),s=i.ways.some(({captured:e})=>e.length>0);function c(e,t){let{currentTarget:n,key:a}=e;a===`Escape`&&i.takeBack();let o=r.size/2,s={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[a];s!==void 0&&(e.preventDefault(),n.parentElement?.querySelectorAll(`button`)[t+s]?.focus())}return(r.turned?o.reverse():o).map((o,l)=>{let{x:u,y:d}=Tu(o,r),[f,p]=[i.movable.includes(o),i.targets.includes(o)],m=o===i.path.at(-1),h=!p&&!m&&i.ends.includes(o),g=f&&s,_={jumped:n.includes(o),target:p,bound:g,movable:f};return A(`button`,{class:j(`dark-square`,{movable:f,target:p,end:h,chosen:m,bound:g}),style:{gridArea:`${d+1} / ${u+1}`},"aria-label":H.square(td(o,r),o===t.at(-1)?pu(e,t[0]??o):o===t[0]?null:pu(e,o),_),"aria-pressed":m||void 0,tabIndex:f||p||m?0:-1,"data-play":f||p||void 0,disabled:a,onClick:({detail:e})=>e===0&&i.choose(o),onKeyDown:e=>c(e,l)},o)})}var dd=.2;function fd(e,t){let[n,r]=D(null);function i({currentTarget:t,clientX:n,clientY:r}){let{left:i,top:a,width:o}=t.getBoundingClientRect(),s=o/e.size;return{x:(n-i)/s,y:(r-a)/s}}let a=({x:t,y:n})=>Eu({x:Math.floor(t),y:Math.floor(n)},e),o=t=>Math.max(0,Math.min(t-.5,e.size-1));return{held:n?.to?{x:o(n.to.x),y:o(n.to.y)}:null,handlers:{onPointerDown(e){let n=i(e),o=a(n);e.button===0&&e.isPrimary&&o!==null&&t(o)&&(e.currentTarget.setPointerCapture(e.pointerId),r({from:n,to:null}))},onPointerMove(e){if(!n||!e.isPrimary)return;let[{from:t},a]=[n,i(e)];(n.to||Math.hypot(a.x-t.x,a.y-t.y)>dd)&&r({from:t,to:a})},onPointerUp(e){let o=a(i(e));n?.to&&o!==null&&t(o),r(null)},onPointerCancel:()=>r(null)}}}var pd=270,md=1/0;function hd(e){if(matchMedia(`(prefers-reduced-motion: reduce)`).matches)return md;let t=e.seats[(e.moves.at(-1)?.seat??0)-1];return e.viewer!==null&&t?.yours?(uu(e).last?.path.length??md)-1:1}function gd(e){let{last:t,before:n}=uu(e),r=e.moves.length,[i,a]=D({plies:r,hop:md}),o=r>i.plies?hd(e):md,s=r===i.plies?i.hop:o,c=t&&n!==null&&s<t.path.length?{squares:n,path:t.path.slice(0,s+1),jumped:t.captured.slice(0,s)}:null;return O(()=>{if(a({plies:r,hop:s}),!c)return;let e=setTimeout(()=>a({plies:r,hop:s+1}),pd);return()=>clearTimeout(e)},[r,s]),c}function _d({table:e,layout:t,entry:n}){let{size:r,algebraic:i,turned:a}=t,{squares:o,last:s}=uu(e),{path:c,jumped:l}=n,u=gd(e),d=u&&c.length===0?u:{squares:o,path:c,jumped:l},{held:f,handlers:p}=fd(t,n.choose),m=n.ways.find(({move:t})=>t===e.hint),h=nt(()=>A(sd,{layout:t}),[r,a]),g=`0 0 ${r} ${r}`;return A(`div`,{class:j(`board-frame`,{algebraic:i}),style:{"--size":r},children:A(`div`,{class:`squares`,role:`group`,"aria-label":H.board(r),...p,children:[A(`svg`,{viewBox:g,"aria-hidden":`true`,children:[h,A(rd,{layout:t,path:d.path.length>0?d.path:s?.path??[]}),A(cd,{layout:t})]}),A(ud,{scene:d,layout:t,entry:n,disabled:e.viewer===null}),A(ld,{scene:d,layout:t,held:f}),A(`svg`,{class:`above`,viewBox:g,"aria-hidden":`true`,children:[A(ad,{table:e,layout:t}),A(`g`,{class:`candidates`,children:n.candidates.map(e=>A(id,{layout:t,path:e.path.slice(c.length-1)},e.path.join()))}),m&&A(id,{layout:t,path:m.path})]})]})})}function vd(e,{ways:t,path:n,candidates:r}){let i=t[0]?.captured.length??0;return i===0?null:r.length>0?H.whichWay:n.length>1?H.keepJumping:e.has_smaller_capture?H.mustTakeMost(i):H.mustCapture}function yd(e,t){if(t.refused===null)return null;let n=pu(e.squares,t.refused)?.colour===e.mover;return vd(e,t)??(n?H.cannotMove:null)}function bd(e,t){let n=uu(e);return n.end&&e.result?.reason===`board`?H.end(n.end,n.mover):t.candidates.length>0?H.whichWay:t.path.length>1?t.targets.length>0?H.keepJumping:``:e.hint?H.hint(nd(e.hint,n)):(e.hinting||e.stop!==null?null:vd(n,t))??rs(e)}var xd=(e,t)=>e.filter(e=>t.every((t,n)=>e.path[n]===t)),Sd=(e,t)=>xd(e,t).flatMap(e=>e.path[t.length]??[]),Cd=(e,t)=>xd(e,t)[0]?.captured.slice(0,Math.max(0,t.length-1))??[],wd=(e,t)=>xd(e,t).find(e=>e.path.length===t.length);function Td(e,t,n){return n===t.at(-1)?t:Sd(e,t).includes(n)?[...t,n]:!(t.length>1)&&Sd(e,[]).includes(n)?[n]:null}var Ed=(e,t,n)=>t.length===0?[]:xd(e,t).filter(e=>e.path.at(-1)===n);function ef([e,...t]){if(!e||t.every(({move:t})=>t===e.move))return e?.path??[];let n=e.path.findIndex((e,n)=>t.some(({path:t})=>t[n]!==e));return e.path.slice(0,n)}function tf(e,{path:t,goal:n},r){let i=Td(e,t,r),a=i?n:r,o=a===null?[]:Ed(e,i??t,a),s=!i||i[0]===t[0];return o.length>0&&s?{path:ef(o),goal:a}:i&&{path:i,goal:null}}var nf={path:[],goal:null,refused:null,turn:``};function rf({table:e,play:t}){let n=hu(e),r=[e.moves.length,uu(e).squares,n.length].join(),[i,a]=D(nf),o=rt(oc);k(()=>a(nf),[r]),k(()=>{o||a(nf)},[o]),k(()=>a(e=>({...e,refused:null})),[e]);let{path:s,goal:c,refused:l}=i.turn===r?i:nf,u=c===null||wd(n,s)?[]:Ed(n,s,c);return{ways:n,path:s,refused:l,jumped:Cd(n,s),movable:s.length>1?[]:Sd(n,[]),targets:s.length>0?Sd(u.length>0?u:n,s):[],ends:s.length>0?xd(n,s).flatMap(e=>e.path.slice(s.length).slice(-1)):[],candidates:u,choose:function(e){if(n.length===0||wd(n,s))return!1;let i=tf(n,{path:s,goal:c},e),o=s.length>1?{path:s,goal:c}:nf;a({...i??o,turn:r,refused:i?null:e});let l=i&&wd(n,i.path);return l&&t(l.move),i?.path.at(-1)===e&&!l},takeBack:()=>a(nf)}}var af=`b.bb .b.b bbbb bWbb ww.b wwww .w.w ww.w`,of={draughts:`b.bbb bb.bb bbbb. bbbbb bbbwb wwww. wwwww .www. ww.ww www.w`,shashki:`b..b .b.b bbb. bbwb wBww w.ww .ww. w..w`,checkers:`.bb. b.bb bbbb bwbb wwBw w.Ww .w.w w.w.`},sf={jumped:!1,target:!1,bound:!1,movable:!1},cf={Board:function({table:e,play:t}){let n=uu(e),r=rf({table:e,play:t}),[i,a]=D(!1),o=fu(n,mu(e))===`black`!==i,s=yd(n,r);return A(`div`,{class:j(`draughts`,{refusing:s!==null}),"data-look":e.name,children:[A(fc,{table:e,badge:e=>A(lu,{colour:fu(n,e),king:!1})}),A(_d,{table:e,layout:{size:n.size,algebraic:n.algebraic,turned:o},entry:r}),A(`div`,{class:`board-bar`,children:[A(xt,{table:e,text:s??bd(e,r)}),r.jumped.length>0&&A(`button`,{class:`button`,onClick:r.takeBack,children:H.takeBack}),A(ra,{icon:`turn`,label:H.flip,look:`bare`,onClick:()=>a(!i)})]}),A(`div`,{class:`draw-counts`,children:!e.result&&A(Su,{board:n})})]})},Cover:function({name:e}){let t=(of[e]??af).split(` `),n={size:t.length,algebraic:!1,turned:!1},r=n.size/2;return A(`svg`,{"data-look":e,viewBox:`0.6 ${r-2} ${n.size-1.2} 4`,preserveAspectRatio:`xMidYMid slice`,children:A(`g`,{transform:`rotate(-6 ${r} ${r})`,children:[A(sd,{layout:n}),Cu(n.size).map(e=>{let[r,{x:i,y:a}]=[pu(t.join(``),e),Tu(e,n)];return A(`g`,{transform:`translate(${i+.5} ${a+.5})`,children:r&&A(cu,{...r})},e)})]})})},Editor:function({table:e,onChange:t}){let n=uu(e),{size:r,algebraic:i}=n,a={size:r,algebraic:i,turned:!1},[{squares:o,mover:s},c]=vl({squares:n.squares,mover:n.mover===`white`?0:1}),[l,u]=D(`w`);O(()=>t(function(e,t){let n=t=>Array.from(e).flatMap((e,n)=>e.toLowerCase()===t?[`${e===t?``:`K`}${n+1}`]:[]);return`${`WB`.charAt(t)}:W${n(`w`).join()}:B${n(`b`).join()}`}(o,s)),[o,s]);let d=[`w`,`W`,`b`,`B`].map(e=>{let t=pu(e,1);return{mark:e,label:V.draughtsmen[e],icon:t&&A(lu,{...t})}});return A(`div`,{class:`draughts editor`,"data-look":e.name,children:[A(`div`,{class:j(`board-frame`,{algebraic:i}),style:{"--size":r},children:A(`div`,{class:`squares`,role:`group`,"aria-label":H.board(r),children:[A(`svg`,{viewBox:`0 0 ${r} ${r}`,"aria-hidden":`true`,children:[A(sd,{layout:a}),A(cd,{layout:a})]}),Cu(r).map(e=>{let{x:t,y:n}=Tu(e,a);return A(`button`,{class:`dark-square`,style:{gridArea:`${n+1} / ${t+1}`},"aria-label":H.square(td(e,a),pu(o,e),sf),onClick:()=>c({squares:El(o,e-1,l)})},e)}),A(ld,{scene:{squares:o,path:[],jumped:[]},layout:a,held:null})]})}),A(Tl,{pens:d,pen:l,mover:s,movers:[V.white,V.black],onPen:u,onMover:e=>c({mover:e}),onClear:()=>c({squares:`.`.repeat(o.length)})})]})},Move:function({move:e,table:t}){return A(b,{children:nd(e,uu(t))})},startsMidPair:function(e){let[{first:t,mover:n},r]=[uu(e),e.moves[0]];return r?r.seat===2:n!==t},History:function({table:e}){let t=uu(e);return e.moves.length===0?A(`p`,{class:`no-moves`,children:H.noMoves}):A(`ol`,{class:`move-list in-pairs`,children:e.moves.map(({seat:e,move:n},r)=>A(`li`,{"data-seat":e,children:[e!==null&&A(lu,{colour:fu(t,e),king:!1}),nd(n,t)]},r))})},subtitle:H.subtitle,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[],regulars:[`Dito`,`Nair`],positionHelp:H.positionHelp},lf=e=>Math.sin(e*12.9898+1)*43758.5453%1;function uf(e){return[`M${-.27+e(1)} ${-.29+e(2)}Q${e(3)} ${.03+e(4)} ${.28+e(5)} 0.29`,`M${.27+e(6)} -0.3Q${-.04+e(7)} ${e(8)} -0.27 ${.29+e(9)}`]}function df(e){return[`M0.1 ${-.29+e(1)/2}C-0.17 -0.37 -0.33 -0.13 ${-.29+e(2)/2} 0.06S-0.06 0.35 0.1 ${.28+e(3)/2}S0.34 0 ${.27+e(4)/2} -0.13S0.06 -0.31 ${-.07+e(5)} -0.24`]}var ff={name:`paper`,colours:[`X`,`O`],Surface:({width:e,height:t})=>{let n=B(e+1).map(e=>`M${e-.5} -0.5v${t}`),r=B(t+1).map(t=>`M-0.5 ${t-.5}h${e}`);return A(b,{children:[A(`path`,{class:`ruling`,d:[...n,...r].join(``)}),A(`path`,{class:`margin-line`,d:`M-0.5 ${-ga}V${t-1+ga}`})]})},Piece:({colour:e,seed:t})=>{let n=e=>.045*lf(t*10+e),r=e===1?uf(n):df(n);return A(`g`,{class:`pen pen-${e}`,transform:`rotate(${8*lf(t)})`,children:r.map(e=>A(`path`,{d:e,pathLength:1},e))})}},pf=()=>A(`g`,{class:`token`,children:[A(`rect`,{x:-.4,y:-.4,width:.8,height:.8,rx:.12,fill:`#1f8f4d`}),A(`rect`,{x:-.4,y:-.4,width:.8,height:.72,rx:.12,fill:`#4fd47f`}),A(`path`,{d:`M-.26.1V-.26H.1Z`,fill:`#a9f2c0`})]}),mf=()=>A(`g`,{class:`token`,fill:`none`,"stroke-linecap":`round`,children:[A(`path`,{d:`M.14-.16Q.2-.36.32-.31`,stroke:`#e8d7b0`,"stroke-width":.05}),A(`path`,{d:`M.1-.12.17-.21`,stroke:`#8f2620`,"stroke-width":.18,"stroke-linecap":`butt`}),A(`circle`,{cx:-.04,cy:.08,r:.32,fill:`#ee4b3e`}),A(`path`,{d:`M-.24.06Q-.23-.1-.09-.13`,stroke:`#ffc3b5`,"stroke-width":.06}),A(`path`,{d:`m.33-.44.03.09.09.03-.09.03-.03.09-.03-.09-.09-.03.09-.03Z`,fill:`#ffd54d`})]}),hf={name:`planet`,colours:[`Green`,`Red`],Surface:({width:e,height:t})=>A(`path`,{class:`cells`,d:B(t).flatMap(t=>B(e).map(e=>`M${e-.39} ${t-.39}h.78v.78h-.78z`)).join(``)}),Piece:({colour:e})=>A(e===1?pf:mf,{})},gf=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%2377777d'/%3e%3cstop%20offset='.45'%20stop-color='%232b2b2f'/%3e%3cstop%20offset='1'%20stop-color='%230c0c0e'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,_f=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%23fff'/%3e%3cstop%20offset='.45'%20stop-color='%23f7f4ec'/%3e%3cstop%20offset='1'%20stop-color='%23cbc5b6'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,vf=3;function yf({width:e,height:t}){let n=t-1+2*ga;return B((e+1)*vf).map(e=>{let t=e/vf-.85+.12*lf(e),r=.25*Math.sin(e/5)+.1*lf(e+.3);return A(`path`,{class:`grain`,d:`M${t} ${-ga}q${r} ${n/4} 0 ${n/2}t0 ${n/2}`,"stroke-width":.015+.2*lf(e+.6)**4},e)})}var bf={name:`wood`,colours:[`Black`,`White`],countsUpwards:!0,Surface:({width:e,height:t})=>{let n=B(e).map(e=>`M${e} 0v${t-1}`),r=B(t).map(t=>`M0 ${t}h${e-1}`),i=function(e,t){let n=[3,e-4].flatMap(e=>[3,t-4].map(t=>[e,t])),r=[(e-1)/2,(t-1)/2];return[...Math.min(e,t)>=11?n:[],...r.every(Number.isInteger)?[r]:[]]}(e,t).map(e=>`M${e.join(` `)}h0`);return A(b,{children:[A(yf,{width:e,height:t}),A(`path`,{class:`ruling`,d:[...n,...r].join(``)}),A(`path`,{class:`stars`,d:i.join(``)})]})},Piece:({colour:e})=>A(`image`,{class:`token`,href:e===1?gf:_f,x:-.55,y:-.55,width:1.1,height:1.1})},xf={caro:ff,"planete-h":hf},Sf=e=>xf[e]??bf,Cf=`abcdefghijklmnopqrstuvwxyz`,wf=({width:e})=>e<=26,Tf=(e,t)=>wf(t)?Cf.charAt(e):String(e+1);function Ef(e,t){let{x:n,y:r}=va(e);return`${Tf(n,t)}${wf(t)?``:`-`}${r+1}`}var ep=e=>e.board,tp={X:1,O:2},np={black:1,white:2},rp=e=>e.includes(`,`),ip=({legal:e})=>!e.every(rp);function ap(e,t){if(!rp(e))return np[e];let{x:n,y:r}=va(e);return tp[t[r]?.charAt(n)??``]}function op(e,t){let n=ap(t,ep(e).rows);return n?Sf(e.name).colours[n-1]:void 0}var sp=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>{let r=tp[e];return r?[{move:ya({x:n,y:t}),colour:r}]:[]})),cp=(e,t)=>{let{seat:n,move:r}=e.moves[t]??{};if(!n||!r)return[];let[i,a]=[R(e,n),op(e,r)];return rp(r)?[{text:L.placed(i,a??``,Ef(r,ep(e))),sound:Sf(e.name).name===`paper`?`pen`:`stone`}]:[{text:xo.chose(i,a)}]};function lp(e,t){let[n,r]=[Ef(t,ep(e)),op(e,t)];return r?L.stone(n,r):L.empty(n)}function up({look:e,colour:t}){return A(`svg`,{class:`piece-icon`,viewBox:`-0.55 -0.55 1.1 1.1`,"aria-hidden":`true`,children:A(e.Piece,{colour:t,seed:t})})}function dp({board:e,look:t}){let{width:n,height:r,rows:i,last:a,winning:o,forbidden:s}=e,c=o.map(va).map(Ca()).map(ya);return A(b,{children:[A(_c,{size:e,columnLabel:t=>Tf(t,e),rowLabel:e=>String(e+1),children:A(t.Surface,{width:n,height:r})}),a!==null&&A(wa,{move:a,class:`last-move`,children:A(`rect`,{class:`last`,x:-.48,y:-.48,width:.96,height:.96,rx:.12})}),c.length>0&&A(`polyline`,{class:`winning`,points:c.join(` `),pathLength:1}),sp(i).map(({move:e,colour:r})=>{let{x:i,y:o}=va(e);return A(wa,{move:e,class:e===a?`piece latest`:`piece`,children:A(t.Piece,{colour:r,seed:i+o*n})},e)}),s.map(e=>A(wa,{move:e,class:`forbidden`,children:[A(`circle`,{r:.26}),A(`path`,{d:`M-.18.18.18-.18`})]},e))]})}function fp(e,t){let[n,{hint:r}]=[ep(e),e];if(t&&n.forbidden.includes(t))return xo.forbidden(Ef(t,n));if(r&&rp(r))return xo.hint(Ef(r,n));if(r)return xo.hint(xo.choose(op(e,r)));if(e.legal.length>0&&n.black===null&&!e.hinting){let[,t]=Sf(e.name).colours;return`${rs(e)}: ${ip(e)?xo.pick(t):xo.lay(n.to_lay)}`}return rs(e)}function pp({table:e,play:t}){let n=Sf(e.name);return A(`div`,{class:`swap2`,role:`group`,"aria-label":xo.chooseColour,children:e.legal.map(r=>{let i=ap(r,ep(e).rows);return A(`button`,{class:`button`,onClick:()=>t(r),children:[i&&A(up,{look:n,colour:i}),xo.choose(op(e,r))]},r)})})}var mp=[`...............`,`...............`,`.........X.....`,`....O...X.O....`,`...X.OOXOX..O..`,`..O.XOXXO.X....`,`.....OX.OX.....`,`....O..X.......`,`...............`,`...............`],hp=[`...............`,`...............`,`......OX.......`,`...O...XO.X....`,`.....XX....O...`,`...XO.O..O.....`,`........OX.....`,`...............`,`...............`,`...............`],gp={X:`N`,O:`B`},_p=(e,t)=>`${e.map(e=>e.replace(/./g,e=>gp[e]??`0`)).join(`/`)}:${`NB`.charAt(t)}`,vp={Board:function({table:e,play:t}){let n=ep(e),r=Sf(e.name),i=e.hint!==null&&rp(e.hint)?e.hint:null,a=tp[n.next]??1,o=t=>t!==null&&e.legal.includes(t)?t:null,s=dl({table:e,size:n,countsUpwards:r.countsUpwards,news:i??n.last,describe:lp,choose:(n,r)=>{let i=r!==`rough`&&e.legal.includes(n);return i&&t(n),i}}),[c,l]=[o(s.aimed),o(s.hovered)],u=c??l,d=nt(()=>A(dp,{board:n,look:r}),[n,r]);return A(`div`,{class:j(`grid-game ${r.name}`,{pointing:l!==null}),children:[A(fc,{table:e,badge:e=>n.black!==null&&A(up,{look:r,colour:e===n.black?1:2})}),A(ro,{size:n,aim:s,hinted:i,children:[d,u&&A(wa,{move:u,class:`ghost`,children:A(r.Piece,{colour:a,seed:0})})]}),ip(e)&&A(pp,{table:e,play:t}),A(`div`,{class:`board-bar`,children:[c&&A(`button`,{class:`button primary`,onClick:()=>t(c),children:[A(F,{name:`check`}),xo.confirm(Ef(c,n))]}),A(xt,{table:e,text:fp(e,s.aimed),hidden:c!==null}),A(aa,{camera:s.camera})]})]})},Cover:function({name:e}){let t=Sf(e),n=e===`renju`?{rows:hp,forbidden:[`7,4`]}:{rows:mp,forbidden:[]};return A(`svg`,{class:t.name,viewBox:`1.5 1.4 11 6`,preserveAspectRatio:`xMidYMid slice`,children:A(`g`,{transform:`rotate(-5 7 4.5)`,children:A(dp,{look:t,board:{width:15,height:10,last:null,winning:[],...n}})})})},Editor:function(e){let[t,n]=[ep(e.table),Sf(e.table.name)],r=(e,t)=>({mark:e,label:bo(n.colours[t]),icon:A(up,{look:n,colour:t+1})});return A(eu,{...e,look:n.name,countsUpwards:n.countsUpwards,rows:t.rows,pens:[r(`X`,0),r(`O`,1)],mover:+(t.next===`O`),draw:e=>A(dp,{look:n,board:{...t,rows:e,last:null,winning:[],forbidden:[]}}),name:e=>Ef(e,t),write:_p})},Move:function({move:e,table:t}){return rp(e)?A(b,{children:Ef(e,ep(t))}):A(b,{children:xo.choose(op(t,e))})},History:function({table:e}){if(e.moves.length===0)return A(`p`,{class:`no-moves`,children:xo.noMoves});let[t,n]=[ep(e),Sf(e.name)];return A(`ol`,{class:`move-list`,children:e.moves.map(({seat:r,move:i},a)=>{let o=ap(i,t.rows);return rp(i)?A(`li`,{children:[o&&A(up,{look:n,colour:o}),Ef(i,t)]},a):A(`li`,{class:`choice`,children:xo.chose(R(e,r??0),op(e,i))},a)})})},subtitle:xo.subtitle,controls:[`undo`,`hint`,`resign`],shortcuts:[],switches:{caro:{name:`blocked-ends`,label:xo.blockedEnds,off:{rules:`freestyle`}}},applies:function(e,{rules:t=``}){return e===`edge`?t.startsWith(`caro`):e!==`closed-overline`||t===`caro`},regulars:[`Minh`,`Lan`],positionHelp:xo.positionHelp},yp=e=>e.replace(/@.*/,``),bp=e=>N(`truco-points`,{count:e}),xp={paulista:`Paulista`,mineiro:`Mineiro`,velha:`Manilha velha`,limpo:`Baralho limpo`},Sp={6:`Seis!`,9:`Nove!`,10:`Dez!`,12:`Doze!`},Cp=e=>Sp[e]??`Truco!`,U={subtitle:({mode:e=``,reraise:t=`on`})=>N(`truco-subtitle`,{mode:xp[e]??e,reraise:t}),inPairs:N(`truco-in-pairs`),positionHelp:N(`truco-position-help`),card:(e,t)=>N(`truco-card`,{rank:N(`truco-rank`,{rank:e}),suit:t}),hiddenCard:N(`truco-hidden-card`),manilha:(e,t=!1)=>N(t?`truco-zap`:`truco-manilha`,{card:e}),playedDown:e=>N(`truco-played-down`,{card:e}),handOf:e=>N(`truco-hand-of`,{name:e}),trick:N(`truco-trick`),vira:N(`truco-vira`),manilhas:N(`truco-manilhas`),score:(e,t,n)=>N(`truco-score`,{team:e,score:t,target:n}),points:e=>e.join(`–`),stake:N(`truco-stake`),trickMark:(e,t)=>N(`truco-trick-mark`,{trick:e,outcome:t}),shout:Cp,answers:{accept:N(`truco-i-accept`),fold:N(`truco-i-fold`)},accept:e=>e===null?N(`truco-play-hand`):N(`truco-accept`,{stake:e}),fold:N(`truco-fold`),foldCost:e=>N(`truco-fold-cost`,{cost:e}),faceDown:N(`truco-face-down`),dealing:N(`truco-dealing`),answer:e=>N(`truco-answer`,{stake:e}),decide:e=>N(`truco-decide`,{score:e}),deciding:(e,t)=>N(`truco-deciding`,{score:e,team:t}),blind:e=>N(`truco-blind`,{turn:e}),chooseDown:N(`truco-choose-down`),anyCard:N(`truco-any-card`),hint:e=>N(`truco-hint`,{advice:e}),hand:e=>N(`truco-hand`,{number:e}),played:e=>N(`truco-played`,{name:e}),hid:e=>N(`truco-hid`,{name:e}),raised:(e,t)=>N(`truco-raised`,{name:e,shout:Cp(t)}),accepted:(e,t)=>N(`truco-accepted`,{name:e,points:bp(t)}),folded:e=>N(`truco-folded`,{name:e}),tookTrick:e=>N(`truco-took-trick`,{name:e}),trickTied:N(`truco-trick-tied`),wonHand:(e,t)=>N(`truco-won-hand`,{team:e,points:bp(t)}),why:N(`truco-why`),handTied:N(`truco-hand-tied`)},wp=e=>e.charAt(0),Tp=e=>e.charAt(1),Ep=e=>e===`?`?U.hiddenCard:U.card(wp(e),Tp(e)),W=e=>e.board,em=[`south`,`east`,`north`,`west`],tm=(e,t)=>yp(e)===t,nm=`-down`,rm=e=>e.tricks.findLast(({plays:e})=>e.length>0),im=e=>e.filter(({type:e})=>e===`deal`).length,am=({type:e})=>e!==`trick`&&e!==`hand`;function om({table:e,play:t,call:n,children:r}){let i=e.legal.find(e=>tm(e,n));if(!i)return null;let a=e.hint!==null&&tm(e.hint,n);return A(`button`,{class:j(`button ${n}`,{gold:n===`raise`,hinted:a}),"data-play":n===`accept`||void 0,onClick:()=>t(i),children:r})}function sm({down:e,onDown:t,...n}){let{legal:r,hint:i}=n.table,{asked:a,next_stake:o,fold_cost:s}=W(n.table);return A(b,{children:[A(`div`,{class:`calls`,children:[r.some(e=>e.endsWith(`-down`))&&A(`button`,{class:j(`button`,{hinted:!e&&!!i?.endsWith(`-down`)}),"aria-pressed":e,onClick:()=>t(!e),children:[A(F,{name:`flip`}),U.faceDown]}),A(om,{call:`accept`,...n,children:[A(F,{name:`check`}),U.accept(a)]}),A(om,{call:`raise`,...n,children:U.shout(o??0)})]}),A(om,{call:`fold`,...n,children:[U.fold,` `,A(`small`,{children:U.foldCost(s)})]})]})}var cm=`#e9ad2f`,lm=`#efc398`,um=`#4a2c1a`,dm=`#d9b25f`,fm=`#fff6e0`,pm={K:{over:A(b,{children:[A(`path`,{d:`M-15 0Q-15 22 0 29 15 22 15 0 11 9 0 6-11 9-15 0Z`,fill:`#d8d2c6`}),A(`path`,{d:`M-4 11Q0 14 4 11`,fill:`none`,stroke:um,"stroke-width":`1.5`}),A(`path`,{d:`M-16-10-19-32-9-22 0-36 9-22 19-32 16-10Z`,fill:cm}),A(`circle`,{cy:`-17`,r:`3`,fill:`currentColor`})]})},Q:{behind:A(`path`,{d:`M-22 22C-27-34 27-34 22 22Z`,fill:um}),over:A(b,{children:[A(`path`,{d:`M-16 0C-18-24 18-24 16 0Q5-4 0-12-5-4-16 0Z`,fill:um}),A(`path`,{d:`M-12-17-14-29-6-24 0-33 6-24 14-29 12-17Q0-21-12-17Z`,fill:cm}),A(`path`,{d:`M-4 9Q0 7.5 4 9 0 14-4 9Z`,fill:`#c22f22`}),A(`path`,{d:`M-16 9h0M16 9h0`,stroke:cm,"stroke-width":`5`})]})},J:{over:A(b,{children:[A(`path`,{d:`M-13-13Q-12-31 0-28 12-31 13-13Z`,fill:dm}),A(`path`,{d:`M-13-17H13`,stroke:`currentColor`,"stroke-width":`4`,"stroke-linecap":`butt`}),A(`path`,{d:`M-27-16Q0-12 27-16 20-6 0-7-20-6-27-16Z`,fill:dm}),A(`path`,{d:`M0 6Q-6 4-10 10-3 11 0 8 3 11 10 10 6 4 0 6Z`,fill:um})]})}};function mm({rank:e}){let t=pm[e];return A(`g`,{"stroke-linecap":`round`,children:[t?.behind,A(`path`,{d:`M-28 46Q-28 20 0 18 28 20 28 46Z`,fill:`currentColor`}),A(`path`,{d:`M-13 20 0 38 13 20 0 14Z`,fill:fm}),A(`path`,{d:`M-14 21 0 39 14 21M-24 42H24`,fill:`none`,stroke:cm,"stroke-width":`2.5`}),A(`ellipse`,{rx:`15`,ry:`18`,fill:lm}),A(`path`,{d:`M-9 5h0M9 5h0`,stroke:`#e79a7c`,"stroke-width":`6`}),t?.over,A(`path`,{d:`M-6-1h0M6-1h0`,stroke:um,"stroke-width":`3.2`})]})}var hm={o:`M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z`,e:`M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z`,c:`M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z`,p:`M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z`},gm=e=>e===`o`||e===`c`?`red-suit`:`black-suit`;function _m({suit:e,x:t=0,y:n=0,size:r}){return A(`path`,{d:hm[e],fill:`currentColor`,transform:`translate(${t} ${n}) scale(${r/20})`})}var vm={2:[[0,-.7],[0,.7]],3:[[0,-1],[0,0],[0,1]],4:[[-1,-.7],[1,-.7],[-1,.7],[1,.7]],5:[[-1,-1],[1,-1],[0,0],[-1,1],[1,1]],6:[[-1,-1],[1,-1],[-1,0],[1,0],[-1,1],[1,1]],7:[[-1,-1],[1,-1],[0,-.5],[-1,0],[1,0],[-1,1],[1,1]]};function ym({rank:e,suit:t}){if(e===`A`)return A(_m,{suit:t,size:56});let n=vm[e];if(!n)return A(mm,{rank:e});let r=n.length>5?21:26;return n.map(([e,n],i)=>A(_m,{suit:t,x:20*e,y:29*n,size:r},i))}function bm({card:e}){let[t,n]=[wp(e),Tp(e)];return A(`g`,{class:gm(n),children:[A(`text`,{class:`rank`,x:`20`,y:`34`,children:t}),A(_m,{suit:n,x:45,y:22,size:22}),A(`g`,{transform:`translate(50 86)`,children:A(ym,{rank:t,suit:n})})]})}var xm=()=>A(`g`,{class:`card-back`,transform:`translate(50 70)`,children:[A(`rect`,{x:`-43`,y:`-63`,width:`86`,height:`126`,rx:`6`}),A(`path`,{class:`trim`,d:`M-36-56H36V56H-36ZM0-56 36 0 0 56-36 0Z`}),A(`path`,{class:`dots`,d:`M-24-42h0M24-42h0M-24 42h0M24 42h0`}),[0,90,180,270].map(e=>A(`path`,{class:`petal`,d:`M0-3C-11-9-8-19 0-24 8-19 11-9 0-3Z`,transform:`rotate(${e})`},e))]});function Sm({card:e,manilha:t=!1}){return A(b,{children:[A(`rect`,{class:t?`card-stock gilt`:`card-stock`,x:`1`,y:`1`,width:`98`,height:`138`,rx:`9`}),e===`?`?A(xm,{}):A(bm,{card:e}),t&&A(`path`,{class:`star`,d:`m80 9 3.5 8 8.5 1-6.5 6 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-6 8.5-1Z`})]})}function Cm({card:e,manilhas:t=[],down:n=!1}){let r=!n&&t.includes(e),i=r?U.manilha(Ep(e),e.endsWith(`p`)):Ep(e);return A(`svg`,{class:`card`,viewBox:`0 0 100 140`,role:`img`,"aria-label":n?U.playedDown(i):i,children:A(Sm,{card:n?`?`:e,manilha:r})})}function wm({card:e}){return A(`span`,{class:`card-chip ${gm(Tp(e))}`,role:`img`,"aria-label":Ep(e),children:[wp(e),A(`svg`,{viewBox:`-10 -10 20 20`,"aria-hidden":`true`,children:A(_m,{suit:Tp(e),size:20})})]})}function Tm({board:{vira:e,manilhas:t}}){return A(b,{children:[A(`figure`,{class:`deck`,children:[A(`div`,{children:[A(Cm,{card:`?`}),e&&A(Cm,{card:e},e)]}),e&&A(`figcaption`,{children:U.vira})]}),t.length>0&&A(`figure`,{class:`manilhas`,children:[A(`div`,{children:t.map(e=>A(wm,{card:e},e))}),A(`figcaption`,{children:U.manilhas})]})]})}var Em=[1,2,3],eh={open:null,tied:`equal`,won:`check`,lost:`close`};function th({number:e,outcome:t}){let n=eh[t];return A(`span`,{class:`trick-mark ${t}`,role:`img`,"aria-label":U.trickMark(e,t),children:n&&A(F,{name:n})})}function nh({table:e,side:t}){let{score:n,target:r}=W(e),i=n[t-1]??0,a=To(e,t);return A(`div`,{class:`team`,"data-side":t,role:`group`,"aria-label":U.score(a,i,r),children:[A(`strong`,{children:i},i),A(`b`,{children:a}),A(`div`,{class:`trick-marks`,children:Em.map(n=>A(th,{number:n,outcome:function(e,t,n){let r=W(e).tricks[n-1];return r?.done?r.winner===null?`tied`:So(e,r.winner)===t?`won`:`lost`:`open`}(e,t,n)},n))})]})}function rh({table:e}){let{stake:t}=W(e);return A(`div`,{class:`scoreboard`,children:[A(nh,{table:e,side:1}),A(`p`,{class:`stake`,children:[A(`small`,{children:U.stake}),` `,A(`strong`,{children:t},t)]}),A(nh,{table:e,side:2})]})}function ih({remark:e,asked:t}){return e.type===`raise`?A(`p`,{class:j(`bubble`,{shout:e.stake===t}),children:U.shout(e.stake)}):A(`p`,{class:`bubble`,children:U.answers[e.type]})}function ah({table:e,seat:t,place:n,wrap:r=e=>e}){let{hands:i,manilhas:a,log:o,asked:s}=W(e),c=i[t-1]??[],l=function(e,t){let n=e.findLastIndex(({type:e})=>e===`play`||e===`deal`)+1;return e.slice(n).findLast(e=>`seat`in e&&e.seat===t)}(o,t),u=c.some(e=>e!==`?`);return A(`div`,{class:`seat ${n}`,children:[A(dc,{table:e,seat:t}),A(`ul`,{class:j(`hand`,{open:u}),"aria-label":U.handOf(R(e,t)),children:c.map((e,t)=>A(`li`,{children:r(A(Cm,{card:e,manilhas:a}),e,t)},e===`?`?t:e))},im(o)),l&&A(ih,{remark:l,asked:s},o.indexOf(l))]})}function oh(e,t){switch(t.type){case`play`:return(t.card===null?U.hid:U.played)(R(e,t.seat));case`raise`:return U.raised(R(e,t.seat),t.stake);case`accept`:return U.accepted(R(e,t.seat),t.stake);case`fold`:return U.folded(R(e,t.seat));case`trick`:return t.winner===null?U.trickTied:U.tookTrick(R(e,t.winner));case`hand`:return t.winner===null?U.handTied:U.wonHand(To(e,t.winner),t.points)}}function sh(e,t){let{next_stake:n,asked:r,blind:i}=W(e);return tm(t,`raise`)?U.shout(n??0):tm(t,`accept`)?U.accept(r):tm(t,`fold`)?U.fold:i?U.anyCard:t.endsWith(`-down`)?U.playedDown(Ep(t)):Ep(t)}function ch(e){let{log:t,asked:n,deciding:r,score:i,blind:a}=W(e),o=t.at(-1),s=rs(e),c=e.legal.length>0;if(e.paused||e.hinting)return s;if(o?.type===`hand`)return oh(e,o);if(e.result)return``;if(!o)return U.dealing;if(e.hint)return U.hint(sh(e,e.hint));if(r!==null){let t=i[r-1]??0;return c?U.decide(t):U.deciding(t,To(e,r))}return n!==null&&c?U.answer(n):o.type===`trick`?`${oh(e,o)}. ${s}`:a?U.blind(s):s}function lh({board:e,place:t}){let n=rm(e);return A(`div`,{class:`trick`,role:`group`,"aria-label":U.trick,children:n?.plays.map(({seat:r,card:i,down:a})=>A(`div`,{class:j(`played ${t(r)}`,{best:n.winner===r,beaten:n.done&&n.winner!==r}),children:A(Cm,{card:i,down:a,manilhas:e.manilhas})},`${r} ${i}`))})}var uh={deal:N(`analysis-truco-deal`),calls:{raise:N(`reasons-raise`),accept:N(`reasons-accept`),fold:N(`reasons-fold`)},down:N(`reasons-down`),blindCard:e=>N(`analysis-truco-blind-card`,{place:e}),points:e=>N(`analysis-truco-points`,{team:e}),leads:N(`analysis-truco-leads`),yourSeat:N(`analysis-truco-your-seat`),pickPartners:N(`analysis-truco-pick-partners`),pickVira:N(`analysis-truco-pick-vira`),pickCards:e=>N(`analysis-truco-pick-cards`,{left:e}),whatDid:e=>N(`analysis-truco-what-did`,{name:e}),likely:e=>N(`analysis-truco-likely`,{name:e})},dh={raise:N(`reasons-raise`),accept:N(`reasons-accept`),fold:N(`reasons-fold`)},fh=[`position`,`tricks`,`table`,`their_raise`,`seats`,`manilhas`],ph=e=>wi(Math.round(10*e)/10+0),mh=e=>xi(`fuzzy-${e}`)??e.replaceAll(`_`,` `),hh=e=>xi(`reasons-label-${e}`)??ta(mh(e)),gh=e=>e.map(({name:e})=>mh(e)).join(` ${N(`reasons-or`)} `),_h=e=>e.replace(/(\w+) is (not )?(\w+)|\b(?:and|or)\b/g,(e,t,n,r)=>{if(!t||!r)return N(e===`and`?`reasons-and`:`reasons-or`);let i={variable:mh(t),term:mh(r)};return N(n?`reasons-is-not`:`reasons-is`,i)}),vh=({terms:e})=>e.filter(({degree:e})=>e>0).sort((e,t)=>t.degree-e.degree),G={holding:N(`reasons-holding`),chances:N(`reasons-chances`),calls:dh,play:N(`reasons-play`),down:N(`reasons-down`),chosen:N(`reasons-chosen`),percent:Ti,likely:e=>N(`reasons-likely`,{seat:e}),anyOfRank:e=>N(`reasons-any-of-rank`,{rank:e}),aggression:e=>N(`reasons-aggression`,{index:`${e>0?`+`:``}${ph(e)}`}),passive:N(`reasons-passive`),aggressive:N(`reasons-aggressive`),controller:e=>xi(`reasons-controller-${e}`)??e,inputs:N(`reasons-inputs`),rules:N(`reasons-rules`),rule:e=>N(`reasons-rule`,{number:e}),noRule:N(`reasons-no-rule`),sentence:e=>{let[t=``,n=``]=e.replace(/^if /i,``).split(` then `);return[`${N(`reasons-if`,{clauses:_h(t)})} `,N(`reasons-then`,{clauses:_h(n)})]},variable:hh,reading:e=>{let[t,n]=vh(e);if(e.name.endsWith(`_card`)&&e.value===0)return N(`reasons-no-card`);if(!t)return ph(e.value);let r=gh(n&&t.degree<1?[t,n]:[t]);return fh.includes(e.name)?r:`${ph(e.value)}, ${r}`},conclusion:e=>{let t={variable:hh(e.name),terms:gh(vh(e))||N(`reasons-undecided`)};return e.name===`card`?N(`reasons-conclusion`,t):N(`reasons-conclusion-chance`,{...t,chance:Ti(e.value)})}};function yh({move:e}){let t=yp(e);return t.startsWith(`deal`)?A(`b`,{children:uh.deal}):t.startsWith(`card`)?A(b,{children:uh.blindCard(Number(t.slice(-1)))}):A(b,{children:[uh.calls[t]??(!t.startsWith(`?`)&&A(wm,{card:t.slice(0,2)})),t.endsWith(`-down`)&&` ${uh.down}`]})}function bh(e){let t=tt(null);return O(()=>{t.current?.scrollIntoView({block:`nearest`})},[e]),t}var xh=e=>rc(e.game).options.mode??``;function Sh({table:e,picked:t=[],taken:n=[],onPick:r}){let i=Array.from(xh(e)===`limpo`?`QJKA23`:`4567QJKA23`),a=Array.from(`oecp`).flatMap(e=>i.map(t=>t+e));return A(`div`,{class:`card-picker`,style:{"--ranks":i.length},children:a.map(e=>A(`button`,{"aria-pressed":t.includes(e),disabled:n.includes(e),onClick:()=>r(e),children:A(wm,{card:e})},e))})}function Ch({title:e,isWanted:t,children:n}){let r=bh();return A(`details`,{class:`recorder`,open:t,ref:t?r:void 0,children:[A(`summary`,{"aria-live":`polite`,children:e}),n]},t)}function wh({table:e,play:t,isWanted:n}){let[r,i]=D(e.viewer??1),[a,o]=D([]),s=+![`mineiro`,`velha`].includes(xh(e)),c=function(e,t){let n=xh(e)===`mineiro`?10:11,r=W(e).score.map(e=>e>=n),i=r[(t+1)%2]&&!r[t%2];return e.seats.length===4&&i?[t,(t+1)%4+1]:[t]}(e,r),l=B(s+3*c.length).map(e=>a[e]??null),u=l.slice(s,s+3).filter(e=>e===null).length,d=u>0?uh.pickCards(u):uh.pickPartners;return A(Ch,{title:s>0&&l[0]===null?uh.pickVira:d,isWanted:n,children:[e.moves.length===0&&A(Sl,{label:uh.yourSeat,value:r,entries:e.seats.map((t,n)=>[n+1,R(e,n+1)]),onChange:i}),A(Sh,{table:e,picked:l,onPick:function(n){let r=l.includes(n),i=l.with(l.indexOf(r?n:null),r?null:n);if(o(i),i.includes(null))return;let a=e.seats.map((e,t)=>{let n=c.indexOf(t+1);return n<0?[`?`,`?`,`?`]:i.slice(s+3*n).slice(0,3)});t([`deal`,s>0?i[0]:`-`,...a].join(`:`))}})]})}var Th=[{card:`Kc`,turn:-22},{card:`Qo`,turn:0},{card:`4p`,turn:22}];function Eh({share:e,children:t}){return A(`li`,{class:`share`,style:{"--share":`${100*e}%`},children:[A(`span`,{children:t}),A(`b`,{children:G.percent(e)})]})}function eg({reading:e}){let{name:t,value:n,range:r,terms:i}=e,a=Math.min(100,Math.max(0,100*(n-r[0])/(r[1]-r[0])));return A(`li`,{children:[A(`small`,{children:G.variable(t)}),G.reading(e),A(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[i.map(({name:e,degree:t,outline:n})=>A(`polygon`,{points:`0,100 ${n.map(([e,t])=>`${e},${100-t}`).join(` `)} 100,100`,"fill-opacity":.6*t},e)),A(`line`,{x1:a,x2:a,y1:-10,y2:110})]})]})}function tg({rule:e}){let[t,n]=G.sentence(e);return A(b,{children:[t,A(`strong`,{children:n})]})}function ng({controller:e}){let{name:t,inputs:n,rules:r,outputs:i}=e;return A(`section`,{children:[A(`h3`,{children:G.controller(t)}),A(`p`,{children:i.map(G.conclusion).join(` `)}),A(`ul`,{class:`inputs`,"aria-label":G.inputs,children:n.map(e=>A(eg,{reading:e},e.name))}),A(`ul`,{"aria-label":G.rules,children:r.map(({number:e,text:t,strength:n})=>A(Eh,{share:n,children:[A(`small`,{children:G.rule(e)}),` `,A(tg,{rule:t})]},e))}),r.length===0&&A(`p`,{children:G.noRule})]})}var rg=12;function ig({index:e}){return A(`figure`,{class:`gauge`,children:[A(`figcaption`,{children:G.aggression(e)}),A(`div`,{"aria-hidden":`true`,children:[A(`small`,{children:G.passive}),A(`span`,{style:{"--place":`${50+50*e/rg}%`}}),A(`small`,{children:G.aggressive})]})]})}function ag({likely:{seat:e,cards:t}}){return A(`section`,{children:[A(`h3`,{children:G.likely(e)}),A(`ul`,{"aria-label":G.likely(e),children:t.map(([e,t])=>A(Eh,{share:t,children:e.length>1?A(wm,{card:e}):G.anyOfRank(e)},e))})]})}function og({move:e}){let t=G.calls[e];return t?A(b,{children:t}):A(b,{children:[G.play,` `,A(wm,{card:e.slice(0,2)}),` `,e.endsWith(`-down`)&&G.down]})}var sg={dots:au,draughts:cf,gomoku:vp,truco:{Board:function({table:e,play:t}){let n=W(e),r=function(e){let t=tt(1);return t.current=e.viewer??e.handover??t.current,t.current}(e),i=t=>function(e,t,n){return em[(e-t+n)%n*em.length/n]??`north`}(t,r,e.seats.length),[a,o]=D(!1);k(()=>o(!1),[e.moves.length]);let s=(i,o,s)=>{let c=function(e,t,n,r){return t===`?`?e.filter(e=>/^card\d$/.test(e))[n]:e.find(e=>e===(r?t+nm:t))}(e.legal,o,s,a),l=!!e.hint?.startsWith(o),u=o===`?`?n.hands[r-1]?.length:o;return A(`button`,{class:j(`held`,{down:a,hinted:l}),"data-play":!0,disabled:!c,onClick:()=>c&&t(c),children:i},u)};return A(`div`,{class:`truco`,children:[A(rh,{table:e}),A(`div`,{class:`felt baize`,"data-seats":e.seats.length,children:[A(Tm,{board:n}),A(lh,{board:n,place:i}),e.seats.map((t,n)=>{let r=n+1,a=r===e.viewer?s:void 0;return A(ah,{table:e,seat:r,place:i(r),wrap:a},r)}),A(xt,{class:`prompt`,table:e,text:a?U.chooseDown:ch(e)}),A(sm,{table:e,play:t,down:a,onDown:o})]})]})},Cover:function(){return A(`svg`,{class:`baize`,viewBox:`-125 -92 250 180`,children:Th.map(({card:e,turn:t})=>A(`g`,{transform:`rotate(${t} 0 130) translate(-50 -78)`,children:A(Sm,{card:e})},e))})},History:function({table:e,explain:t}){let{log:n}=W(e),r=n=>n!==null&&e.explained.includes(n)&&A(`button`,{class:`why`,onClick:()=>t?.(n),children:U.why});return A(`ol`,{class:`log`,children:n.map((t,i)=>A(`li`,{"data-event":t.type,children:[t.type===`deal`?U.hand(im(n.slice(0,i+1))):oh(e,t),t.type===`deal`&&t.vira&&A(`small`,{children:[U.vira,` `,A(wm,{card:t.vira})]}),t.type===`play`&&t.card&&A(wm,{card:t.card}),t.type===`hand`&&A(`span`,{children:U.points(t.score)}),r(function(e,t){let n=e[t];return n&&am(n)?e.slice(0,t).filter(am).length:null}(n,i))]},i))})},Reasons:function({why:e}){let t=e,{cards:n,chances:r}=t;return A(`div`,{class:`reasons`,children:[A(`p`,{class:`holding`,children:[G.holding,n.map(e=>A(wm,{card:e},e))]}),A(`ul`,{"aria-label":G.chances,children:r.map(([e,t],n)=>A(Eh,{share:t,children:[A(og,{move:e}),` `,n===0&&A(`strong`,{children:G.chosen})]},e))}),`likely`in t?t.likely.map(e=>A(ag,{likely:e},e.seat)):A(b,{children:[A(ig,{index:t.aggression}),t.controllers.map(e=>A(ng,{controller:e},e.name))]})]})},Move:yh,Editor:function({table:e,onChange:t}){let{score:n,target:r,leader:i}=W(e),[{score:a,leader:o},s]=vl({score:n.map(e=>Math.min(e,r-1)),leader:i}),c=`${a.join(`-`)}/${o}`;return O(()=>t(c),[c]),A(`div`,{class:`card-panel`,children:[a.map((t,n)=>A(xl,{label:uh.points(To(e,n+1)),value:t,entries:B(r).map(e=>[e,String(e)]),onChange:e=>s({score:a.with(n,e)})},n)),A(Sl,{label:uh.leads,value:o,entries:e.seats.map((t,n)=>[n+1,R(e,n+1)]),onChange:e=>s({leader:e})})]})},Recorder:function(e){let{table:t,unseen:n,play:r,isWanted:i}=e,[a]=t.turn;if(a===void 0)return t.result?null:A(wh,{...e},t.moves.length);if(n.length===0)return null;let{vira:o,hands:s,tricks:c}=W(t),l=n.filter(e=>e in uh.calls),u=l.length<n.length,d=[o,...s.flat(),...c.flatMap(({plays:e})=>e.map(({card:e})=>e))];return A(Ch,{title:uh.whatDid(R(t,a)),isWanted:i,children:[u&&A(Sh,{table:t,taken:d,onPick:r}),A(`div`,{class:`buttons`,children:[...l,...u&&c[0]?.done?[`?`+nm]:[]].map(e=>A(`button`,{class:`button`,onClick:()=>r(e),children:A(yh,{move:e})},e))})]})},Inference:function({why:e,table:t}){return e.likely.map(({seat:e,cards:n})=>A(`section`,{class:`inference`,children:[A(`h3`,{children:uh.likely(R(t,e))}),A(`ul`,{children:n.map(([e,t])=>A(`li`,{style:{"--share":`${100*t}%`},children:[e.length>1?A(wm,{card:e}):A(`b`,{children:e}),A(`small`,{children:G.percent(t)})]},e))})]},e))},subtitle:U.subtitle,score:e=>U.points(W(e).score),isLucky:!0,controls:[`hint`,`resign`],shortcuts:[{label:U.inPairs,options:{seats:`4`}}],regulars:[`Cida`,`Tião`,`Bia`,`Zeca`],positionHelp:U.positionHelp}};function K({family:e}){let t=sg[e];if(!t)throw Error(`no board is registered for the family "${e}"`);return t}var cg={inaccuracy:`?!`,mistake:`?`,blunder:`??`},lg=(e,t)=>e.flatMap(({ply:e,judgement:n})=>n?.fault?[{...n,fault:n.fault,ply:e,move:t[e]??``}]:[]),ug=({better:e,best:t,move:n})=>({lines:[{moves:e,value:t}],wrong:n}),dg=(e,{ply:t,side:n})=>e.find(e=>e.ply>t&&e.side===n),fg={inaccuracy:N(`review-inaccuracy`),mistake:N(`review-mistake`),blunder:N(`review-blunder`)},q={review:N(`review-title`),reviewing:N(`review-reviewing`),game:N(`review-game`),graph:e=>N(`review-graph`,{name:e}),counts:(e,t,n)=>[N(`review-inaccuracies`,{count:e}),N(`review-mistakes`,{count:t}),N(`review-blunders`,{count:n})].join(` · `),luck:N(`review-luck`),parts:{decisions:N(`review-decisions`),deals:N(`review-deals`),rest:N(`review-rest`)},points:e=>wi(100*e,{maximumFractionDigits:0,signDisplay:`exceptZero`}),fault:e=>fg[e],slip:({fault:e,best:t,played:n,points:r})=>r?N(`review-points-lost`,{fault:fg[e],count:r}):N(`review-slip`,{fault:fg[e],best:Ti(t),played:Ti(n)}),better:N(`review-better`),retry:N(`review-retry`),attempts:{asked:N(`review-asked`),judging:N(`review-judging`),good:N(`review-good`),bad:N(`review-bad`),other:N(`review-other`)},nextSlip:N(`review-next-slip`),reveal:N(`review-reveal`),done:N(`review-done`)};function pg({table:e,slip:t,attempt:n,next:r,onRetry:i,onEnd:a,children:o}){let{Move:s}=K(e),c=n===`good`;return A(`div`,{class:`retry ${n}`,children:[A(`p`,{role:`status`,children:[q.attempts[n],` `,n===`asked`&&A(s,{move:t.move,table:e})]}),(n===`bad`||n===`other`)&&A(`button`,{class:`button primary`,onClick:()=>i(t),children:q.retry}),c&&r&&A(`button`,{class:`button primary`,onClick:()=>i(r),children:q.nextSlip}),c&&o,A(`button`,{class:`button`,onClick:a,children:c?q.done:q.reveal})]})}function mg(e,t){let n=e.children.find(e=>e.move===t),r=n??{move:t,tags:[],parent:e,children:[],ply:e.ply+1};return n||e.children.push(r),r}function hg(e,t){for(let n of t){let{move:t,tags:r=[],variations:i=[]}=typeof n==`string`?{move:n}:n,a=mg(e,t);a.tags.push(...r);for(let t of i)hg(e,t);e=a}}function gg(e){let t={move:``,tags:[],parent:null,children:[],ply:0};return hg(t,e),t}function _g(e){let t=[];for(let n=e;n;n=n.parent)t.push(n);t.reverse();for(let n=e.children[0];n;n=n.children[0])t.push(n);return t}var vg=e=>e.slice(1).map(({move:e})=>e),yg=e=>vg(_g(e).slice(0,e.ply+1)),bg=e=>e.parent?.children[0]===e?e.parent.children.slice(1):[],xg=e=>_g(e).slice(Math.max(e.ply,1)),Sg=e=>xg(e).map(e=>{let[{move:t,tags:n},r]=[e,bg(e).map(Sg)];return n.length+r.length===0?t:{move:t,tags:n,variations:r}});function Cg(e){for(let t=e;t.parent;t=t.parent)if(t.parent.children[0]!==t)return t;return null}function wg(e,t){let n=e.parent?.children;n?.splice(n.indexOf(e),1),n?.splice(t,0,e)}function Tg(e,{moves:t,index:n,steps:r}){let i=t.reduce(mg,e);return hg(i.parent??e,r),wg(i,n),i}var Eg={notes:[],accounts:null},e_=new WeakMap,t_=(e,t)=>e_.set(e,t);function n_(e,t,n,r=0){let[,i]=D({}),a=(n&&e_.get(n))??Eg;return O(()=>{if(n===null||a.accounts)return;let o=[],s={...t,moves:vg(n)};return e.ask({type:`review`,spot:s,from:r},e=>{e.type===`note`&&(o=[e.note,...o.filter(({ply:t})=>t>e.note.ply)]);let t=e.type===`accounts`?e.accounts:[];e_.set(n,{notes:o,accounts:e.type===`note`?null:t}),i({})})},[n,e.status]),a}function r_(e,t,n,r){let i=n&&r?.parent===n.from?r:null,a=[n?.slip.better[0],n?.slip.move].indexOf(i?.move),{notes:o,accounts:s}=n_(e,t,nt(()=>i&&a<0?_g(i).slice(0,i.ply+1):null,[i]),n?.slip.ply);return i?a>=0?a===0?`good`:`bad`:s?o[0]?.judgement?.fault===null?`good`:`bad`:`judging`:`asked`}var i_=[`resignation`,`time`,`agreement`,`forfeit`];function a_({game:e,position:t,moves:n,ply:r,ending:i,names:a,seat:o,task:s}){let c={ending:i?.reason,winner:i?.winner},l={game:e,position:t,moves:n?.join(` `),...c,seat:o,task:s},u=new URLSearchParams;for(let[e,t]of Object.entries(l))t&&u.set(e,String(t));if(r!==void 0&&r!==n?.length&&u.set(`ply`,String(r)),a?.some(Boolean))for(let e of a)u.append(`name`,e);return`#/analysis?${u.toString().replace(/%(2C|3A|3D|2F)/g,decodeURIComponent)}`}function o_(e){let[t,n]=[e.get(`game`),e.get(`task`)],r=e.get(`moves`)?.split(` `).filter(Boolean)??[],i=t=>/^\d+$/.test(e.get(t)??``)?Number(e.get(t)):null,a=i_.find(t=>t===e.get(`ending`));return t===null?null:{game:t,position:e.get(`position`),moves:r,ply:Math.min(i(`ply`)??1/0,r.length),ending:a?{winner:i(`winner`),reason:a}:null,names:e.getAll(`name`),seat:i(`seat`),task:n===`review`||n===`set-up`?n:null}}function s_(e){let t=e.seats.flatMap(({yours:e},t)=>e?[t+1]:[]);return a_({game:ic(e),position:e.position,moves:e.moves.map(({move:e})=>e),ending:e.result?.reason===`board`?null:e.result,names:e.seats.map(({name:e})=>e),seat:t.length===1?t[0]:null,task:`review`})}var c_={home:`#/`,lobby:`#/lobby`,games:`#/games`,analysis:`#/analysis`,study:`#/study`,results:`#/study/results`,table:e=>`#/t/${e}`,replay:({table:e,round:t})=>`#/games/${e}/${t}`};function l_(e){let[t=``,n]=e.split(/\?(.*)/),[,r,i,a=``]=t.split(`/`);if(r===`t`&&i)return{page:`table`,id:i};if(r===`games`&&i&&/^\d{1,9}$/.test(a))return{page:`replay`,game:{table:i,round:Number(a)}};if(r===`lobby`||r===`games`)return{page:r};let o=new URLSearchParams(n);return r===`analysis`?{page:r,opening:o_(o)}:r===`study`?i===`results`?{page:`results`}:{page:`study`,game:o.get(`game`),player:o.get(`player`)}:{page:`home`}}function u_(){let[e,t]=D(()=>l_(location.hash));return O(()=>{let e=()=>{t(l_(location.hash)),scrollTo(0,0)};return addEventListener(`hashchange`,e),()=>removeEventListener(`hashchange`,e)},[]),e}function d_(){let e=tt(null);return k(()=>{let t=e.current;return t?.showModal(),()=>t?.close()},[]),e}function f_({title:e,onClose:t,children:n}){let r=d_(),i=it();return A(`dialog`,{ref:r,class:`dialog`,"aria-labelledby":i,onClose:t,children:[A(`header`,{children:[A(`h2`,{id:i,children:e}),A(`button`,{class:`button bare`,"aria-label":P.close,onClick:t,children:A(F,{name:`close`})})]}),n]})}function p_({view:e,class:t=``,look:n,children:r}){return A(`svg`,{class:`diagram ${t}`,"data-look":n,viewBox:e.join(` `),style:{"--ratio":e[2]/e[3]},"aria-hidden":`true`,children:r})}var m_={rules:N(`rules-button`),title:e=>N(`rules-title`,{game:e}),verdicts:{wins:N(`rules-wins`),fails:N(`rules-fails`),allowed:N(`rules-allowed`),forbidden:N(`rules-forbidden`),captures:N(`rules-captures`),misses:N(`rules-misses`)}},h_=[`wins`,`allowed`,`captures`];function g_({verdict:e}){let[t,n]=[h_.includes(e),m_.verdicts[e]];return A(`span`,{class:j(`verdict-mark`,{ticked:t}),role:`img`,"aria-label":n,title:n,children:A(F,{name:t?`check`:`close`})})}function __({rules:e,draw:t}){return A(`div`,{class:`rule-list`,children:e.map(({title:e,text:n,cases:r=[],figures:i})=>A(`section`,{children:[A(`div`,{children:[A(`h3`,{children:e}),` `,A(`p`,{children:n.join(` `)}),r.length>0&&A(`ul`,{children:r.map(e=>A(`li`,{children:e},e))})]}),A(`div`,{class:`diagrams`,children:i.map(({scene:e,alt:n,verdict:r})=>A(`figure`,{children:[A(`div`,{role:`img`,"aria-label":n,children:t(e)}),r&&A(g_,{verdict:r})]},n))})]},e))})}var v_=(e,...t)=>e?t:[];function y_(e){let[t=0,n=t]=e.split(`x`).map(Number);return[t,n]}function b_(e){let t=e.split(`/`);return{width:t[0]?.length??0,height:t.length}}var x_=e=>e.split(`/`).flatMap((e,t)=>Array.from(e,(e,n)=>({x:n,y:t,mark:e}))).filter(({mark:e})=>e!==`.`),S_=`XO34`,C_={X:`1`,x:`1`,O:`2`,o:`2`},w_={X:`1`,x:`2`,O:`2`,o:`1`};function T_({picture:e,last:t,base:n,covered:r}){let i=t=>e.replace(/\w/g,e=>t[e]??e).split(`/`),a=(e,t)=>t?[{seat:e,chain:t.split(` `),ply:0,covered:e===2}]:[];return{...b_(e),dots:i(C_),holders:i(w_),bases:[...a(2,r),...a(1,n)],last:t??null}}var J={goal:N(`rules-goal`),mostPoints:N(`rules-dots-most-points`),baseDot:e=>N(`rules-dots-base-dot`,{points:e}),lostDot:e=>N(`rules-dots-lost-dot`,{points:e}),komi:e=>N(`rules-dots-komi`,{points:e}),ends:N(`rules-dots-ends`),altGoal:N(`rules-dots-alt-goal`),turn:N(`rules-turn`),place:(e,t)=>N(`rules-dots-place`,{width:e,height:t}),headStart:N(`rules-dots-head-start`),allPrey:N(`rules-dots-all-prey`),altFirstDot:N(`rules-dots-alt-first-dot`),altStart:N(`rules-dots-alt-start`),capturing:N(`rules-dots-capturing`),surround:N(`rules-dots-surround`),atOnce:N(`rules-dots-at-once`),whenYouChoose:N(`rules-dots-when-you-choose`),closedForGood:N(`rules-dots-closed-for-good`),altClosed:N(`rules-dots-alt-closed`),altGap:N(`rules-dots-alt-gap`),edge:N(`rules-edge`),edgeIsSafe:N(`rules-dots-edge-is-safe`),altEdge:N(`rules-dots-alt-edge`),trap:N(`rules-dots-trap`),trapCloses:N(`rules-dots-trap-closes`),altTrap:N(`rules-dots-alt-trap`),pools:N(`rules-dots-pools`),poolsCount:N(`rules-dots-pools-count`),halves:N(`rules-dots-halves`),altPool:N(`rules-dots-alt-pool`),rescue:N(`rules-dots-rescue`),goFree:N(`rules-dots-go-free`),altRescue:N(`rules-dots-alt-rescue`),grounding:N(`rules-dots-grounding`),mayGround:N(`rules-dots-may-ground`),groundingCost:N(`rules-dots-grounding-cost`),altGrounding:N(`rules-dots-alt-grounding`)},E_=`2,0 3,1 2,2 1,1`,e1={empty:`....../..a.../....../......`,cross:`....../..ab../..dc../......`,"double-cross":`....../.abef./.dchg./......`,"four-crosses":`ab...ab/dc...dc/......./ab...ab/dc...dc`};function t1(e){let[t,n,r]=[e.komi,e[`base-dot`],e[`lost-dot`]];return{title:J.goal,text:[J.mostPoints,...v_(n!==`1`,J.baseDot(Number(n))),...v_(r!==`0`,J.lostDot(Number(r))),...v_(t!==`0`,J.komi(Number(t))),J.ends],figures:[{scene:{picture:`.XX.O./XooXO./.XoX.O/O.X...`,base:`1,0 2,0 3,1 3,2 2,3 1,2 0,1`},alt:J.altGoal}]}}function n1({size:e=``,start:t=``,seats:n}){let r=t===`empty`;return{title:J.turn,text:[J.place(...y_(e)),...v_(!r,J.headStart),...v_(n!==`2`,J.allPrey)],figures:[{scene:{picture:function(e,t){return(e1[e]??``).replace(/\w/g,e=>{let n=`abcdefgh`.indexOf(e),[r,i]=[n%4,Math.floor(n/4)];return r<4-4%t?S_.charAt((i+r)%t):`.`})}(t,Number(n)),last:r?`2,1`:void 0},alt:r?J.altFirstDot:J.altStart}]}}var r1=e=>({title:J.capturing,text:[J.surround,e?J.whenYouChoose:J.atOnce,J.closedForGood],figures:[{scene:{picture:`.X../XoX./.X../....`,base:`1,0 2,1 1,2 0,1`,last:`1,2`},alt:J.altClosed,verdict:`captures`},{scene:{picture:`.X../XOX./X.../..X.`,last:`2,3`},alt:J.altGap,verdict:`misses`}]}),i1=()=>({title:J.edge,text:[J.edgeIsSafe],figures:[{scene:{picture:`....../XX..../OOX.../XX..../......`,last:`2,2`,hasEdge:!0},alt:J.altEdge,verdict:`misses`}]}),a1=()=>({title:J.trap,text:[J.trapCloses],figures:[{scene:{picture:`..X../.XoX./..X..`,base:E_,last:`2,1`},alt:J.altTrap}]}),o1=()=>({title:J.pools,text:[J.poolsCount,J.halves],figures:[{scene:{picture:`..XX../.X..X./..XX..`,pool:`2,0 3,0 4,1 3,2 2,2 1,1`},alt:J.altPool}]}),s1=()=>({title:J.rescue,text:[J.goFree],figures:[{scene:{picture:`...X.../..XoX../.XoXoX./..XoX../...X...`,base:`3,0 4,1 5,2 4,3 3,4 2,3 1,2 2,1`,covered:`3,1 4,2 3,3 2,2`,last:`5,2`},alt:J.altRescue,verdict:`captures`}]}),c1=()=>({title:J.grounding,text:[J.mayGround,J.groundingCost],figures:[{scene:{picture:`......./..X..X./XXX.O../...X.../.......`,loose:`5,1 3,3`,hasEdge:!0},alt:J.altGrounding}]});function l1({scene:e}){let t=T_(e);return A(p_,{class:j(`paper`,{"off-the-edge":!e.hasEdge}),view:[-.6,-.6,t.width+.2,t.height+.2],children:[A(yc,{board:t}),e.pool&&A(_s,{seat:1,chain:e.pool.split(` `),class:`pool`}),e.loose?.split(` `).map(e=>A(wa,{move:e,class:`loose`,children:A(`circle`,{r:.45})},e))]})}var Y={goal:N(`rules-goal`),takeAll:N(`rules-draughts-take-all`),whiteStarts:N(`rules-draughts-white-starts`),blackStarts:N(`rules-draughts-black-starts`),altStart:e=>N(`rules-draughts-alt-start`,{side:e}),turn:N(`rules-turn`),step:N(`rules-draughts-step`),altForwards:N(`rules-draughts-alt-forwards`),altBackwards:N(`rules-draughts-alt-backwards`),capturing:N(`rules-draughts-capturing`),jump:N(`rules-draughts-jump`),mustCapture:N(`rules-draughts-must-capture`),altBothJumps:N(`rules-draughts-alt-both-jumps`),altHalfway:N(`rules-draughts-alt-halfway`),backwards:N(`rules-draughts-backwards`),alsoBackwards:N(`rules-draughts-also-backwards`),onlyForwards:N(`rules-draughts-only-forwards`),altJumpBack:N(`rules-draughts-alt-jump-back`),choice:N(`rules-draughts-choice`),takeMost:N(`rules-draughts-take-most`),takeAny:N(`rules-draughts-take-any`),altTakesTwo:N(`rules-draughts-alt-takes-two`),altTakesOne:N(`rules-draughts-alt-takes-one`),kings:N(`rules-draughts-kings`),crowning:N(`rules-draughts-crowning`),kingsFly:N(`rules-draughts-kings-fly`),kingsStep:N(`rules-draughts-kings-step`),altFlight:N(`rules-draughts-alt-flight`),altSwoop:N(`rules-draughts-alt-swoop`),altKingStep:N(`rules-draughts-alt-king-step`),farRow:N(`rules-draughts-far-row`),staysMan:N(`rules-draughts-stays-man`),goesOnAsKing:N(`rules-draughts-goes-on-as-king`),crownedAndStops:N(`rules-draughts-crowned-and-stops`),altStaysMan:N(`rules-draughts-alt-stays-man`),altGoesOnAsKing:N(`rules-draughts-alt-goes-on-as-king`),altStops:N(`rules-draughts-alt-stops`),draws:N(`rules-draughts-draws`),repetition:N(`rules-draughts-repetition`),kingMoves:e=>N(`rules-draughts-king-moves`,{moves:e}),endings:N(`rules-draughts-endings`),twoAgainstOne:e=>N(`rules-draughts-two-against-one`,{moves:e}),twoAgainstTwo:e=>N(`rules-draughts-two-against-two`,{moves:e}),threeAgainstOne:e=>N(`rules-draughts-three-against-one`,{moves:e}),longDiagonal:e=>N(`rules-draughts-long-diagonal`,{moves:e}),threeKings:e=>N(`rules-draughts-three-kings`,{moves:e}),fewPieces:(e,t)=>N(`rules-draughts-few-pieces`,{five:e,seven:t})},u1=({variant:e})=>e===`international`?10:8,d1=(e,t,n=!0)=>({scene:e,alt:t,verdict:n?`allowed`:`forbidden`});function f1(e){let t=t=>t<e/2-1?`b`:t>e/2?`w`:`.`,n=n=>B(e).map(e=>(e+n)%2==1?t(n):`.`);return B(e).map(e=>n(e).join(``)).join(`/`)}var p1=`...../.b.../...../.b.../w....`,m1=`...../...b./...../.b.b./..w..`;function h1(e){let t={picture:`...../...../...../...../W....`,route:`0,4 4,0`};return{title:Y.kings,text:[Y.crowning,e?Y.kingsFly:Y.kingsStep],figures:e?[d1(t,Y.altFlight),d1({picture:`....W/...../...../.b.../.....`,route:`4,0 0,4`},Y.altSwoop)]:[d1({picture:`...../...W./...../...../.....`,route:`3,1 2,2`},Y.altKingStep),d1(t,Y.altFlight,!1)]}}function g1({variant:e}){let t=(e,...t)=>({title:Y.farRow,text:[e],figures:t}),n={picture:`....../.b.b../w.....`,route:`0,2 2,0 4,2`,atFarRow:!0},r={...n,crowned:!0};if(e===`english`)return t(Y.crownedAndStops,d1({...r,route:`0,2 2,0`},Y.altStops));if(e===`russian`){let e={...r,picture:`......./.b...../w...b../.......`,route:`0,2 2,0 5,3`};return t(Y.goesOnAsKing,d1(e,Y.altGoesOnAsKing))}return t(Y.staysMan,d1(n,Y.altStaysMan))}var _1={cbjd:{kingMoves:20,endings:()=>[Y.twoAgainstOne(5),Y.twoAgainstTwo(5),Y.longDiagonal(5)]},fmjd64:{kingMoves:15,endings:()=>[Y.twoAgainstOne(5),Y.longDiagonal(5),Y.threeKings(15),Y.fewPieces(30,60)]},fmjd:{kingMoves:25,endings:()=>[Y.twoAgainstOne(5),Y.threeAgainstOne(16)]},wcdf:{kingMoves:40,endings:()=>[]}};function v1({draws:e=``}){let t=_1[e],n=t?.endings()??[];return{title:Y.draws,text:[Y.repetition,...t?[Y.kingMoves(t.kingMoves)]:[],...v_(n.length>0,Y.endings)],cases:n,figures:[]}}function y1(e){let{variant:t}=e,[n,r]=[u1(e),t===`english`],i=t===`brazilian`||t===`international`;return[{title:Y.goal,text:[Y.takeAll,r?Y.blackStarts:Y.whiteStarts],figures:[{scene:{picture:f1(n)},alt:Y.altStart(n)}]},{title:Y.turn,text:[Y.step],figures:[d1({picture:`.../.w./...`,route:`1,1 2,0`},Y.altForwards),d1({picture:`.../.w./...`,route:`1,1 0,2`},Y.altBackwards,!1)]},{title:Y.capturing,text:[Y.jump,Y.mustCapture],figures:[d1({picture:p1,route:`0,4 2,2 0,0`},Y.altBothJumps),d1({picture:p1,route:`0,4 2,2`},Y.altHalfway,!1)]},{title:Y.backwards,text:[r?Y.onlyForwards:Y.alsoBackwards],figures:[d1({picture:`..w/.b./...`,route:`2,0 0,2`},Y.altJumpBack,!r)]},{title:Y.choice,text:[i?Y.takeMost:Y.takeAny],figures:[d1({picture:m1,route:`2,4 4,2 2,0`},Y.altTakesTwo),d1({picture:m1,route:`2,4 0,2`},Y.altTakesOne,!i)]},h1(!r),g1(e),v1(e)]}function b1({picture:e,route:t,atFarRow:n},r){let i={size:r,algebraic:!1,turned:!1},a=b_(e).width===r?{x:0,y:0}:{x:1,y:n?0:2},o=({x:e,y:t})=>Eu({x:e+a.x,y:t+a.y},i)??0;return{layout:i,corner:a,pieces:x_(e).map(e=>({square:o(e),mark:e.mark})),path:t?.split(` `).map(va).map(o)??[]}}function x1({scene:e,size:t,look:n}){let{layout:r,corner:i,pieces:a,path:o}=b1(e,t),{width:s,height:c}=b_(e.picture),l=e.atFarRow?.3:0,u=(e,t)=>{let[n,{x:i,y:a}]=[pu(t,1),Tu(e,r)];return A(`g`,{transform:`translate(${i+.5} ${a+.5})`,children:n&&A(cu,{...n})},e)};return A(p_,{look:n,view:[i.x,i.y-l,s,c+l],children:[A(sd,{layout:r}),A(id,{layout:r,path:o}),a.map(({square:e,mark:t})=>u(e,t)),e.crowned&&u(o.at(-1)??0,`W`)]})}var X={goal:N(`rules-goal`),lineUp:N(`rules-gomoku-line-up`),fiveBeatsBans:e=>N(`rules-gomoku-five-beats-bans`,{side:bo(e)}),altFive:N(`rules-gomoku-alt-five`),turn:N(`rules-turn`),starts:e=>N(`rules-gomoku-starts`,{side:bo(e)}),place:(e,t)=>N(`rules-gomoku-place`,{width:e,height:t}),full:N(`rules-gomoku-full`),altTurn:N(`rules-gomoku-alt-turn`),swap2:N(`rules-gomoku-swap2`),layThree:(e,t)=>N(`rules-gomoku-lay-three`,{first:bo(e),second:bo(t)}),pickOrAdd:N(`rules-gomoku-pick-or-add`),movesNext:e=>N(`rules-gomoku-moves-next`,{side:bo(e)}),altSwap2:N(`rules-gomoku-alt-swap2`),blocked:N(`rules-gomoku-blocked`),blockedFails:N(`rules-gomoku-blocked-fails`),altBothEnds:N(`rules-gomoku-alt-both-ends`),altOneEnd:N(`rules-gomoku-alt-one-end`),edge:N(`rules-edge`),edgeOpen:N(`rules-gomoku-edge-open`),edgeBlocks:N(`rules-gomoku-edge-blocks`),altEdge:N(`rules-gomoku-alt-edge`),six:N(`rules-gomoku-six`),sixWins:N(`rules-gomoku-six-wins`),sixFails:N(`rules-gomoku-six-fails`),sixAlwaysWins:N(`rules-gomoku-six-always-wins`),sixWinsUnblocked:N(`rules-gomoku-six-wins-unblocked`),noSix:e=>N(`rules-gomoku-no-six`,{side:bo(e)}),freeSide:e=>N(`rules-gomoku-free-side`,{side:bo(e)}),altSix:N(`rules-gomoku-alt-six`),altSixBlocked:N(`rules-gomoku-alt-six-blocked`),altSixFor:e=>N(`rules-gomoku-alt-six-for`,{side:bo(e)}),threes:N(`rules-gomoku-threes`),noThrees:e=>N(`rules-gomoku-no-threes`,{side:bo(e)}),openThree:N(`rules-gomoku-open-three`),altThrees:N(`rules-gomoku-alt-threes`),fours:N(`rules-gomoku-fours`),noFours:e=>N(`rules-gomoku-no-fours`,{side:bo(e)}),four:N(`rules-gomoku-four`),altFours:N(`rules-gomoku-alt-fours`)},S1=(e,t,n,r=!1)=>({scene:{picture:e,atEdge:r},alt:t,verdict:n?`wins`:`fails`}),C1=(e,t)=>({scene:{picture:e},alt:t,verdict:`forbidden`});function w1({rules:e,"closed-overline":t}){let n=e===`freestyle`||e===`caro`,r=t!==`fails`,i=r?X.sixAlwaysWins:X.sixWinsUnblocked;return{title:X.six,text:[e===`caro`?i:n?X.sixWins:X.sixFails],figures:[S1(`.XXXxXX..`,X.altSix,n),...v_(e===`caro`,S1(`OXXXxXXO.`,X.altSixBlocked,r))]}}var T1=({edge:e})=>[{title:X.blocked,text:[X.blockedFails],figures:[S1(`.OXXxXXO.`,X.altBothEnds,!1),S1(`.OXXxXX..`,X.altOneEnd,!0)]},{title:X.edge,text:[e===`blocks`?X.edgeBlocks:X.edgeOpen],figures:[S1(`XXxXXO..`,X.altEdge,e!==`blocks`,!0)]}],E1=([e,t])=>[{title:X.threes,text:[X.noThrees(e),X.openThree],figures:[C1(`......./...X.../...X.../.XX*.../.......`,X.altThrees)]},{title:X.fours,text:[X.noFours(e),X.four],figures:[C1(`....X../....X../....X../OXXX*../.......`,X.altFours)]},{title:X.six,text:[X.noSix(e),X.freeSide(t)],figures:[C1(`.XXX*XX..`,X.altSixFor(e)),S1(`.OOOoOO..`,X.altSixFor(t),!0)]}],e0=([e,t])=>({title:X.swap2,text:[X.layThree(e,t),X.pickOrAdd,X.movesNext(t)],figures:[{scene:{picture:`.....X./.X...../...O.../.......`},alt:X.altSwap2}]});function t0(e,t){let{rules:n=``,size:r=``,opening:i}=e,[a,o]=[n===`renju`,i===`swap2`];return[{title:X.goal,text:[X.lineUp,...v_(a,X.fiveBeatsBans(t[0]))],figures:[S1(`.....x./..O.X../..OXO../..X.O../.X.....`,X.altFive,!0)]},{title:X.turn,text:[...v_(!o,X.starts(t[0])),X.place(...y_(r)),X.full],figures:[{scene:{picture:`......./...XO../..x..../.......`},alt:X.altTurn}]},...v_(o,e0(t)),...v_(n.startsWith(`caro`),...T1(e)),...a?E1(t):[w1(e)]]}var n0={width:12,height:10};function r0({picture:e,atEdge:t}){let n={x:+!t,y:1},r=new Map(x_(e).map(({x:e,y:t,mark:r})=>[ya({x:e+n.x,y:t+n.y}),r])),i=e=>[...r].flatMap(([t,n])=>e.includes(n)?[t]:[]),a=e=>r.get(e)?.replace(`*`,`.`).toUpperCase()??`.`,o=B(n0.height).map(e=>B(n0.width).map(t=>a(ya({x:t,y:e}))).join(``)),s=i(`xo`)[0]??null;return{corner:n,board:{...n0,rows:o,last:s,forbidden:i(`*`),winning:[]}}}function i0({scene:e,look:t}){let{corner:n,board:r}=r0(e),{width:i,height:a}=b_(e.picture),[o,s]=[e.atEdge?.7:0,a===1?.1:0];return A(p_,{class:j(t.name,{"one-row":a===1,"off-the-edge":!e.atEdge}),view:[n.x-.5-o,n.y-.5-s,i+o,a+2*s],children:A(dp,{board:r,look:t})})}var Z={goal:N(`rules-goal`),target:e=>N(`rules-truco-target`,{points:e}),tricks:N(`rules-truco-tricks`),pairs:N(`rules-truco-pairs`),altTrick:N(`rules-truco-alt-trick`),order:N(`rules-truco-order`),weakestFirst:e=>N(`rules-truco-weakest-first`,{ranks:e}),anyCard:N(`rules-truco-any-card`),altOrder:N(`rules-truco-alt-order`),manilhas:N(`truco-manilhas`),byVira:N(`rules-truco-by-vira`),wrapToFours:N(`rules-truco-wrap-to-fours`),wrapToQueens:N(`rules-truco-wrap-to-queens`),suitOrder:N(`rules-truco-suit-order`),fixedManilhas:N(`rules-truco-fixed-manilhas`),fixedOrder:N(`rules-truco-fixed-order`),altVira:N(`rules-truco-alt-vira`),altFixed:N(`rules-truco-alt-fixed`),ties:N(`rules-truco-ties`),tie:N(`rules-truco-tie`),afterTie:N(`rules-truco-after-tie`),altTie:N(`rules-truco-alt-tie`),truco:N(`rules-truco-truco`),call:(e,t)=>N(`rules-truco-call`,{plain:e,raised:t}),answer:N(`rules-truco-answer`),answerOrRaise:N(`rules-truco-answer-or-raise`),alternate:N(`rules-truco-alternate`),oneYes:N(`rules-truco-one-yes`),altStakes:e=>N(`rules-truco-alt-stakes`,{stakes:e}),faceDown:N(`rules-truco-face-down`),hide:N(`rules-truco-hide`),oneHides:N(`rules-truco-one-hides`),altFaceDown:N(`rules-truco-alt-face-down`),brink:e=>N(`rules-truco-brink`,{score:e}),playOrFold:(e,t,n)=>N(`rules-truco-play-or-fold`,{score:e,raised:t,plain:n}),partnersLook:N(`rules-truco-partners-look`),noRaising:N(`rules-truco-no-raising`),altScore:(e,t)=>N(`rules-truco-alt-score`,{first:e,second:t}),ferro:N(`rules-truco-ferro`),lastHand:e=>N(`rules-truco-last-hand`,{score:e}),blind:N(`rules-truco-blind`)},a0=12,o0=({mode:e})=>e===`mineiro`||e===`velha`?null:`Ko`,s0=e=>o0(e)?[`Ao`,`Ae`,`Ac`,`Ap`]:[`7o`,`Ae`,`7c`,`4p`],c0=({mode:e})=>e===`mineiro`?[2,4,6,10,12]:[1,3,6,9,12],l0=({mode:e})=>e===`limpo`?`Qo Jp Kc Ao 2e 3c`:`4o 5e 6c 7p Qo/Jp Kc Ao 2e 3c`,u0=(e,t,n,r)=>({title:e,text:t,figures:[{scene:n,alt:r}]});function d0(e){let[t,n]=[o0(e),s0(e)],r=n.join(` `);if(!t){let e=[Z.fixedManilhas,Z.fixedOrder];return u0(Z.manilhas,e,{picture:r,manilhas:n},Z.altFixed)}let i=e.mode===`limpo`?Z.wrapToQueens:Z.wrapToFours,a={picture:`${t} → ${r}`,manilhas:n};return u0(Z.manilhas,[Z.byVira,i,Z.suitOrder],a,Z.altVira)}function f0(e){let[t,n]=[e.seats===`4`,e.ferro===`blind`],[r,i]=[l0(e),c0(e)],[a,o]=i,s=a0-a,c=r.split(/[ /]/).map(e=>e.charAt(0));return[u0(Z.goal,[Z.target(a0),Z.tricks,...v_(t,Z.pairs)],{picture:t?`Qe Jc Ke < 2p`:`Ke < 2p`},Z.altTrick),u0(Z.order,[Z.weakestFirst(c.join(`\xA0`)),Z.anyCard],{picture:r},Z.altOrder),d0(e),u0(Z.ties,[Z.tie,Z.afterTie],{picture:`3o = 3p`},Z.altTie),u0(Z.truco,[Z.call(a,o),e.reraise===`on`?Z.answerOrRaise:Z.answer,Z.alternate,...v_(t,Z.oneYes)],{picture:i.join(` `)},Z.altStakes(i.join(`, `))),u0(Z.faceDown,[Z.hide,...v_(t,Z.oneHides)],{picture:`? < Qe`},Z.altFaceDown),u0(Z.brink(s),[Z.playOrFold(s,o,a),...v_(t,Z.partnersLook),Z.noRaising],{picture:`${s} : 6`},Z.altScore(s,6)),u0(Z.ferro,[Z.lastHand(s),...v_(n,Z.blind)],{picture:`${s} ${n?`? ? ?`:`:`} ${s}`},Z.altScore(s,s))]}var p0=({picture:e})=>e.split(`/`).map(e=>e.split(` `));function m0(e){return/^(\w[oecp]|\?)$/.test(e)?`card`:/^\d+$/.test(e)?`number`:`sign`}var h0={card:100,number:84,sign:64},g0=36,_0=480,v0=152,y0=14;function b0(e){let t=0;return e.map((n,r)=>{let i=m0(n)===`card`&&m0(e[r-1]??``)===`card`?t-g0:t;return t=i+h0[m0(n)],{thing:n,x:i}}).map(({thing:e,x:n})=>({thing:e,x:n-t/2}))}function x0({thing:e,manilha:t}){let n=m0(e);return n===`card`?A(Sm,{card:e,manilha:t}):A(`g`,{class:`felt-${n}`,transform:`translate(${h0[n]/2} 70)`,children:[n===`number`&&A(`circle`,{r:38}),A(`text`,{children:e})]})}function S0({scene:e}){let t=p0(e);return A(p_,{class:`baize`,view:[-240,-14,_0,t.length*v0+y0],children:t.flatMap((t,n)=>b0(t).map(({thing:t,x:r})=>A(`g`,{transform:`translate(${r} ${n*v0})`,children:A(x0,{thing:t,manilha:e.manilhas?.includes(t)??!1})},`${r},${n}`)))})}var C0={dots:function({options:e}){var t;return A(__,{rules:(t=e.rules===`polish`,[t1(e),n1(e),r1(t),i1(),t?o1():a1(),s1(),...v_(e.rules===`russian`,c1())]),draw:e=>A(l1,{scene:e})})},draughts:function({name:e,options:t}){return A(__,{rules:y1(t),draw:n=>A(x1,{scene:n,size:u1(t),look:e})})},gomoku:function({name:e,options:t}){let n=Sf(e);return A(__,{rules:t0(t,n.colours),draw:e=>A(i0,{scene:e,look:n})})},truco:function({options:e}){return A(__,{rules:f0(e),draw:e=>A(S0,{scene:e})})}};function w0({name:e,family:t,title:n,game:r}){let[i,a]=D(!1),o=C0[t];return o?A(b,{children:[i&&A(f_,{title:m_.title(n),onClose:()=>a(!1),children:A(o,{name:e,options:rc(r).options})}),A(ra,{icon:`rules`,label:m_.rules,look:`bare`,onClick:()=>a(!0)})]}):null}function T0(e,t){let n=tt(e);k(()=>{n.current!==e&&t(n.current),n.current=e},[e])}function E0(e,t){let n=Ep(t);return W(e).manilhas.includes(t)?U.manilha(n):n}function ev(e,t){let{log:n,target:r}=W(e);if(t.type===`deal`)return function(e,t){let{hands:n,log:r}=W(e),i=(n[(e.viewer??0)-1]?.filter(e=>e!==`?`)??[]).map(t=>E0(e,t)).join(`; `);return[{text:U.hand(im(r)),sound:`card`},...t?[{text:L.vira(Ep(t))}]:[],...i?[{text:L.dealt(i)}]:[]]}(e,t.vira);let i={text:oh(e,t)},a=t===n.at(-1)?[]:[i];switch(t.type){case`play`:{let{seat:n,card:r}=t;return[{text:r?L.played(R(e,n),E0(e,r)):i.text,sound:`card`}]}case`raise`:return[{...i,sound:`shout`}];case`accept`:case`fold`:return[{...i,sound:`disc`}];case`trick`:return a;case`hand`:{let n=t.score.map((t,n)=>U.score(To(e,n+1),t,r));return[...a,...n.map(e=>({text:e}))]}}}var tv={dots:ds,draughts:(e,t)=>{let n=uu(e),{last:r,before:i,squares:a}=n,{seat:o,move:s}=e.moves[t]??{};if(!o||!s)return[];let c=R(e,o);if(t<e.moves.length-1||!r||i===null)return[{text:L.played(c,nd(s,n))}];let l=e=>td(e,n),[u,d]=[r.path[0]??0,r.path.at(-1)??0],f=r.captured.map(l).join(`, `),p=f?{text:L.jumped(c,l(u),l(d),f),sound:`capture`}:{text:L.moved(c,l(u),l(d)),sound:`disc`};return pu(a,d)?.king&&!pu(i,u)?.king?[p,{text:L.crowned(l(d))}]:[p]},gomoku:cp,truco:(e,t)=>function(e,t){let n=e.flatMap((e,t)=>am(e)?[t]:[]);return e.slice(n[t]??e.length,n[t+1])}(W(e).log,t).flatMap(t=>ev(e,t))},nv=4;function rv(e,t){let n=t.round!==e.round,[r,i]=[n?0:e.moves.length,t.moves.length];if(i<r)return[{text:i===0?L.backToStart:L.backTo(i)}];let a=i-r>nv?i-1:r,o=e=>tv[t.family]?.(t,a+e)??[];return[...n?[{text:L.newGame}]:[],...B(i-a).flatMap(o)]}function iv({table:e}){return T0(e,t=>{for(let{text:n}of rv(t,e))yt(n);!t.result&&e.result&&(yt(as(e,e.result)),yt(P.reasons[e.result.reason]))}),A(vt,{})}var av=!1;addEventListener(`keydown`,()=>av=!0,!0),addEventListener(`pointerdown`,()=>av=!1,!0);function ov(){let e=tt(null);return O(()=>{let t=e.current;if(!t)return;let n=()=>{let e=document.activeElement;if(e!==t&&!e?.matches(`body, :disabled`))return;let n=t.querySelector(`[data-play]:not(:disabled)`)??t;n!==e&&n.focus({focusVisible:av,preventScroll:!av})},r=e=>{e.repeat&&e.key===`Enter`&&e.preventDefault()},i=new MutationObserver(n);return i.observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`disabled`,`inert`,`data-play`]}),t.addEventListener(`keydown`,r),n(),()=>i.disconnect()},[]),e}function sv(e){let{table:t,play:n,explain:r,back:i,tools:a,chat:o,panel:s,cover:c,children:l}=e,{Board:u,History:d,subtitle:f}=K(t),p=ov();return A(`main`,{class:`table`,"data-plies":t.moves.length,children:[A(`header`,{children:[i,A(`h1`,{children:t.title}),A(`small`,{children:f(rc(t.game).options)}),a]}),A(iv,{table:t}),A(`div`,{ref:p,class:`stage`,role:`group`,"aria-label":t.title,tabIndex:-1,children:[A(u,{table:t,play:n}),c]}),A(`div`,{class:`dock`,children:l}),o,s?A(`div`,{class:`coach-panel`,children:s}):A(`section`,{class:`history`,"aria-label":P.history,children:[A(`h2`,{children:P.history}),A(`div`,{class:`scroll`,tabIndex:0,children:A(d,{table:t,explain:r})})]})]})}function cv({href:e,label:t}){return A(`a`,{class:`button bare`,href:e,"aria-label":t,title:t,children:A(F,{name:`back`})})}function lv({title:e,subtitle:t,children:n}){return A(`main`,{class:`page`,children:[A(`header`,{children:[A(cv,{href:c_.home,label:P.allGames}),A(`h1`,{children:e}),t&&A(`small`,{children:t})]}),n]})}function uv({value:e,save:t}){let[n,r]=D(!0);return k(()=>r(e===null||t(e)),[e]),n?null:A(`p`,{role:`alert`,class:`said`,children:V.unstored})}var dv=6,fv=e=>Math.max(.01,Math.min(e,.99));function pv({table:e,chance:t}){return A(`div`,{class:`chances`,style:{"--share":`${100*(t??.5)}%`},children:[1,2].map(n=>A(`p`,{children:[A(`span`,{children:To(e,n)}),A(`b`,{children:t===null?`…`:V.percent(fv(n===1?t:1-t))})]},n))})}function mv({table:e,advice:t,onPlay:n,onPoint:r}){let{Move:i,Inference:a}=K(e),o=t?.why??null;return A(b,{children:[A(`ol`,{class:`best-lines`,"aria-label":V.bestLines,onMouseLeave:()=>r(0),children:t?.lines.map(({moves:t,value:a,probability:o,proven:s},c)=>A(`li`,{children:A(`button`,{onClick:()=>t[0]&&n(t[0]),onMouseEnter:()=>r(c),children:[A(`b`,{children:s?V.proven(a):V.percent(fv(a))}),A(`span`,{children:t.slice(0,dv).map((t,n)=>A(`span`,{children:[A(i,{move:t,table:e}),` `]},n))}),o!==null&&A(`small`,{children:V.often(o)})]})},c))}),a&&o!==null&&A(a,{why:o,table:e})]})}var hv=3e3,gv=2e4;function _v({thinkMs:e,onThink:t,...n}){let{advice:r}=n,i=e>0,a=i&&r!==null&&r.depth>0;return A(`section`,{class:`engine`,"aria-label":V.engine,children:[A(`header`,{children:[A(`label`,{class:`switch`,children:[A(`input`,{type:`checkbox`,role:`switch`,checked:i,onChange:()=>t(i?0:hv)}),V.engine]}),a&&A(`small`,{children:V.depth(r.depth)}),a&&r.done&&e<gv&&!r.lines[0]?.proven&&A(`button`,{class:`button bare`,onClick:()=>t(gv),children:V.deeper})]}),i&&A(mv,{...n})]})}function vv(e,t){let{startsMidPair:n}=K(e);if(!n)return{label:`${t+1}.`,isReply:!1};let r=t+Number(n(e)),i=r%2==1;return{label:`${(r>>1)+1}${i?`...`:`.`}`,isReply:i}}function yv({notes:e,slips:t,plies:n,ply:r,flipped:i,label:a,onSeek:o}){let s=e=>100*e/Math.max(n,1),c=e.flatMap(({ply:e,chance:t})=>t===null?[]:[{ply:e,x:s(e),y:100*(i?t:1-t)}]),l=c.map(({x:e,y:t})=>`${e},${t}`).join(` `),[u,d]=[c[0],c.at(-1)];return A(`div`,{ref:bh(),class:`graph`,role:`img`,"aria-label":a,onClick:({currentTarget:e,clientX:t})=>{let{left:r,width:i}=e.getBoundingClientRect();o(Math.round(n*(t-r)/i))},children:[A(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,children:[u&&d&&A(`polygon`,{points:`${u.x},100 ${l} ${d.x},100`}),A(`path`,{class:`even`,d:`M0 50h100`}),A(`polyline`,{points:l}),r!==null&&A(`path`,{class:`here`,d:`M${s(r)} 0v100`})]}),t.map(({ply:e,fault:t})=>A(`b`,{class:`glyph ${t}`,style:{left:`${s(e)}%`,top:`${c.findLast(t=>t.ply<=e)?.y??50}%`},children:cg[t]},e))]})}function bv({account:{inaccuracies:e,mistakes:t,blunders:n,luck:r}}){return A(b,{children:[A(`p`,{children:q.counts(e,t,n)}),r&&A(`dl`,{class:`luck`,"aria-label":q.luck,children:[`decisions`,`deals`,`rest`].map(e=>A(`div`,{children:[A(`dt`,{children:q.parts[e]}),A(`dd`,{children:q.points(r[e])})]},e))})]})}var xv=e=>()=>{e(),scrollTo(0,0)};function Sv({slip:e,table:t,ply:n,accounts:r,onSeek:i,onRetry:a}){let{Move:o}=K(t),[s,c]=[e.better[0],n===e.ply];return A(`li`,{"aria-current":c,children:[A(`button`,{class:`slip`,onClick:xv(()=>i(e.ply)),children:[A(`b`,{class:`glyph ${e.fault}`,"aria-hidden":`true`,children:cg[e.fault]}),A(`span`,{children:[A(`small`,{children:vv(t,e.ply).label}),` `,A(o,{move:e.move,table:t}),A(`small`,{class:`cost`,children:q.slip(e)}),c&&s&&A(`strong`,{children:[q.better,` `,A(o,{move:s,table:t})]})]})]}),A(`button`,{class:`button`,disabled:!r,onClick:xv(()=>a(e)),children:q.retry})]})}function Cv(e){let{table:t,notes:n,accounts:r,slips:i,plies:a,ply:o,onSeek:s}=e,[c,l]=D(e.side),u=r?.find(({side:e})=>e===c)??r?.[0],d=u?.side??c,f=t.seats.every(e=>e.side<=2)?d:1,p=i.filter(e=>e.side===d);return A(`section`,{class:`review`,"aria-label":q.review,"aria-busy":!r,children:[A(`h2`,{children:q.graph(To(t,f))}),A(yv,{notes:n,plies:a,ply:o,onSeek:s,slips:p,flipped:f===2,label:q.graph(To(t,f))}),!r&&A(`progress`,{"aria-label":q.reviewing,value:n.length,max:a+1}),r&&r.length>1&&A(`div`,{class:`sides`,children:r.map(e=>A(`button`,{class:`button`,"aria-pressed":e===u,onClick:()=>l(e.side),children:A(`span`,{children:To(t,e.side)})},e.side))}),u&&A(bv,{account:u}),A(`ol`,{class:`slips`,children:p.map(t=>A(Sv,{slip:t,...e},t.ply))})]})}var wv=[`level1`,`level2`,`level3`,`level4`,`level5`,`level6`,`level7`,`master`],Tv=.34,Ev=e=>Math.max(0,Math.min(e,wv.length-1));function ey(e,t,n,r){if(n?t<Math.round(e):t>Math.round(e))return e;let i=t===Math.round(e)?e:t;return Ev(n?r?i+Tv:t+1:i-Tv)}var ty=e=>Ev(Number(Tt(`skill.${e}`))||0),ny=(e,t)=>en(`skill.${e}`,String(t)),ry=e=>wv[Math.round(ty(e))]??``;function iy({family:e,players:t}){return(t.find(({name:t})=>t===ry(e))??t[0])?.name??null}var ay={options:{},seats:{},thinkMs:1e3,pace:`normal`,access:`screen`,clock:null,position:``},oy=(e,t)=>t[e.name]??e.default;function sy(e,t,n){let r={};for(let e of t){let t=oy(e,n).trim();t!==``&&t!==e.default&&(r[e.name]=t)}return nc(e,r)}var cy=(e,t)=>e.players.find(({name:e})=>e===t.player);function ly(e,t){let n=e.options.find(({name:e})=>e===`seats`),r=n?Number(oy(n,t.options)):2,i=t.access!==`screen`,a=i?``:iy(e);return Array.from({length:r},(e,n)=>{let r=t.seats[n];return r&&(i||r.player!==``)?r:{name:``,player:n>0?a:null,options:{}}})}function uy(e,t,n,r){let i=P.player(t+1);return e[t]?.player?n[t]??i:e.filter(({player:e})=>e===null).length===1?r:i}var dy=({thinkMs:e,pace:t,access:n,clock:r})=>({think_ms:e,pace:t,access:n,clock:r});function fy(e,t,n,r=P.you){return{game:sy(e.name,e.options,t.options),position:t.position.trim()||null,moves:[],seats:ly(e,t).map((t,i,a)=>{if(t.player===``)return null;let o=cy(e,t);return{name:t.name.trim()||uy(a,i,n,r),player:o?sy(o.name,o.options,t.options):null}}),...dy(t)}}function py(e,t,n){let{regulars:r}=K(e),i=e.seats.map((e,i)=>i+1===n?{name:P.you,player:null}:{name:r[i]??P.player(i+1),player:iy(t)}),a=e.moves.map(({move:e})=>e);return{game:ic(e),position:e.position,moves:a,seats:i,...dy(ay)}}function my({session:e,table:t,seat:n}){let r=e.games.find(({name:e})=>e===t.name);if(!r||t.result)return null;let i=n!==null&&t.seats[n-1]?n:t.viewer??1;return A(`button`,{class:`button`,disabled:e.busy,onClick:()=>e.send({type:`create`,setup:py(t,r,i)}),children:[A(F,{name:`resume`}),V.playOn]})}function hy({session:e,table:t,start:n,root:r,node:i,deletions:a,...o}){let{ownSeat:s,isReviewed:c,onEdit:l,onReview:u}=o,[{parent:d},f]=[i,a.at(-1)],p=d?.children.includes(i),m=()=>{var e,t,n;return l(d??r,[...a,(e=i,t=e.parent?.children??[],n=t.indexOf(e),t.splice(n,1),{moves:yg(e),index:n,steps:Sg(e)})].slice(-20))};return A(`div`,{class:`buttons`,children:[u&&A(`button`,{class:`button gold`,onClick:u,children:[A(F,{name:`chart`}),q.review]}),A(my,{session:e,table:t,seat:s}),A(`a`,{class:`button`,href:a_({...n,moves:yg(i),task:`set-up`}),children:[A(F,{name:`pen`}),V.edit]}),p&&Cg(i)&&A(`button`,{class:`button`,onClick:function(){(function(e){for(let t=Cg(e);t;t=Cg(t))wg(t,0)})(i),l(i,a)},children:V.makeMain}),p&&!c&&A(`button`,{class:`button`,onClick:m,children:V.prune}),f&&A(`button`,{class:`button`,onClick:()=>l(Tg(r,f),a.slice(0,-1)),children:[A(F,{name:`undo`}),V.undoPrune]})]})}var gy=(e,t)=>e.flatMap(({name:e,values:n})=>t.includes(e)?n:[]),_y=e=>gy(e,[`GC`,`C`,`comment`]).join(` `),vy=e=>gy(e,[`before`]).join(` `),yy=e=>gy(e,[`after`]).join(` `),by=[`!`,`?`,`!!`,`??`,`!?`,`?!`];function xy({name:e,values:t}){let n=t[0]===`2`?2:1;switch(e){case`mark`:return t;case`glyph`:return t.map(e=>by[Number(e)-1]??`$${e}`);case`TE`:return[`!`.repeat(n)];case`BM`:return[`?`.repeat(n)];case`IT`:return[`!?`];case`DO`:return[`?!`];default:return[]}}var Sy=e=>[...new Set(e.flatMap(xy))],Cy=e=>e.filter(({name:e})=>!/^(Result|Termination|RE)$/i.test(e)),wy=({text:e})=>e?A(`i`,{class:`comment`,children:[e,` `]}):null,Ty=e=>_y(e.tags)+yy(e.tags)!==``||bg(e).length>0;function Ey(e){let{from:t,cursor:n,table:r,faults:i,onGo:a}=e,{Move:o}=K(r);return xg(t).map((t,s,c)=>{let[l,u]=[i.get(t),vy(t.tags)],d=Sy(t.tags).filter(e=>!l||e!==cg[l]),[{label:f,isReply:p},m]=[vv(r,t.ply-1),c[s-1]],h=m&&!Ty(m)&&!u;return A(b,{children:[A(wy,{text:u}),A(`button`,{class:`ply`,"aria-current":t===n,tabIndex:t===n?0:-1,onClick:()=>a(t),children:[!(p&&h)&&A(`small`,{children:f}),A(o,{move:t.move,table:r}),d.length>0&&A(`span`,{children:d.join(` `)}),l&&A(`b`,{role:`img`,"aria-label":q.fault(l),children:cg[l]})]}),A(wy,{text:_y(t.tags)}),bg(t).map(t=>A(`div`,{class:`variation`,children:A(Ey,{...e,from:t})},t.move)),A(wy,{text:yy(t.tags)})]},t.ply)})}function e2({root:e,tags:t,...n}){let r=tt(null);return k(()=>{let e=r.current;if(!e)return;let t=e.querySelector(`[aria-current="true"]`),[n,i]=[t?.offsetTop??0,t?.offsetHeight??0];n>=e.scrollTop&&n+i<=e.scrollTop+e.clientHeight||(e.scrollTop=n-(e.clientHeight-i)/2)},[n.cursor]),A(`section`,{"aria-label":V.moves,class:`move-tree`,children:[A(`h2`,{children:V.moves}),A(`div`,{ref:r,class:`scroll`,tabIndex:0,children:[A(wy,{text:_y(t)}),e.children.length===0&&A(`p`,{class:`aside`,children:V.noMoves}),A(Ey,{...n,from:e})]})]})}function t2({root:e,table:t,node:n,cursor:r,unseen:i,review:a,engine:o,...s}){let{session:c,start:l,tags:u,ownSeat:d,deletions:f,onPlay:p,onGo:m,onRetry:h,onReview:g,onEdit:_}=s,{line:v,slips:y,ply:x,accounts:ee}=a,{Recorder:S}=K(t),te=_g(e),ne=te.length>1&&(te.at(-1)!==v?.at(-1)||ee?.length===0);return A(b,{children:[S&&A(S,{table:t,unseen:i,play:p,isWanted:n.children.length===0&&x===null}),v&&A(Cv,{...a,table:t,onRetry:h,plies:v.length-1,onSeek:e=>m(v[e])}),A(_v,{...o,table:t,onPlay:p}),A(e2,{root:e,tags:u,cursor:r,table:t,onGo:m,faults:new Map(y.map(e=>[v?.[e.ply+1],e.fault]))}),A(hy,{session:c,table:t,start:l,root:e,node:n,ownSeat:d,deletions:f,onEdit:_,isReviewed:x!==null,onReview:ne?()=>g(te):null})]})}var n2=(e,t,n)=>({...e,seats:e.seats.map((e,r)=>({...e,name:[t[r]].find(Boolean)??P.player(r+1),yours:n===null||n===r+1}))}),Q={openATable:N(`online-open-a-table`),openTableOf:e=>N(`online-open-table-of`,{game:e}),haveACode:N(`online-have-a-code`),join:N(`online-join`),watch:N(`online-watch`),openTables:N(`online-open-tables`),emptyLobby:N(`online-empty-lobby`),openSeats:e=>N(`online-open-seats`,{count:e}),seats:N(`online-seats`),team:e=>N(`online-team`,{side:e}),you:N(`online-you`),sit:N(`online-sit`),sitAt:e=>N(`online-sit-at`,{seat:e}),leave:N(`online-leave`),free:N(`online-free`),waitsFor:e=>N(`online-waits-for`,{name:e}),calledOff:N(`online-called-off`),startsWhenFull:N(`online-starts-when-full`),startedBy:e=>N(`online-started-by`,{name:e}),bots:N(`online-bots`),startWithBots:N(`online-start-with-bots`),startNow:N(`online-start-now`),invite:N(`online-invite`),link:N(`online-link`),copy:N(`online-copy`),copied:N(`online-copied`),code:N(`online-code`),qrCode:N(`online-qr-code`),scan:N(`online-scan`),onlyHere:N(`online-only-here`,{command:`folkplay serve --host 0.0.0.0`}),chat:N(`online-chat`),message:N(`online-message`),send:N(`online-send`),phrases:[N(`online-good-luck`),N(`online-nice-move`),N(`online-oops`),N(`online-your-turn`),N(`online-good-game`),N(`online-thanks`)],spectator:N(`online-spectator`),asked:(e,t)=>t===null?xi(`online-asked-${e}`)??``:N(`online-asked-count`,{forecast:t}),asks:(e,t)=>N(`online-asks`,{name:e,what:t}),awaits:(e,t)=>N(`online-awaits`,{names:e,what:t}),declined:(e,t)=>N(`online-declined`,{name:e,what:t}),agree:N(`online-agree`),decline:N(`online-decline`),watching:e=>N(`online-watching`,{others:e}),spectators:e=>N(`online-spectators`,{count:e}),standInSoon:(e,t)=>N(`online-stand-in-soon`,{name:e,seconds:t}),standsIn:e=>N(`online-stands-in`,{name:e}),standInMoved:e=>N(`online-stand-in-moved`,{name:e}),choiceSoon:(e,t)=>N(`online-choice-soon`,{name:e,seconds:t}),deserted:e=>N(`online-deserted`,{name:e}),claim:e=>N(`online-claim-${e}`),callOffSoon:e=>N(`online-call-off-soon`,{seconds:e}),botMissing:e=>N(`online-bot-missing`,{name:e})};function r2({text:e}){let t=tt(null),[n,r]=D(!1);return A(`div`,{class:`inline`,children:[A(`input`,{ref:t,type:`text`,readOnly:!0,"aria-label":Q.link,value:e}),A(`button`,{class:`button`,onClick:function(){t.current?.select(),r(document.execCommand(`copy`))},children:[A(F,{name:n?`check`:`copy`}),n?Q.copied:Q.copy]})]})}var i2=({hostname:e})=>/^(localhost|127\..*|\[::1\])$/.test(e);function a2(e,t,n){let r=new URL(e,i2(new URL(t))?n??t:t);return{href:r.href,isLocal:i2(r)}}var o2={none:N(`past-none`),whose:N(`past-whose`),teams:([e=``,...t])=>t.reduce((e,t)=>N(`past-versus`,{one:e,other:t}),e),when:e=>function(e){let t=navigator.languages.find(e=>e.startsWith(bi));return e.toLocaleString(t??bi,{dateStyle:`medium`,timeStyle:`short`})}(new Date(1e3*e)),unfinished:N(`past-unfinished`),won:N(`past-won`),lost:N(`past-lost`),wonBy:e=>N(`past-won-by`,{team:e}),resume:N(`past-resume`),replay:N(`past-replay`),download:N(`past-download`),downloadAs:e=>N(`past-download-as`,{format:e.toUpperCase()}),more:N(`past-more`)};function s2({name:e,text:t}){let n=document.createElement(`a`);n.href=URL.createObjectURL(new Blob([t])),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function c2({session:e,href:t,formats:n,lossy:r,record:i,notes:a,...o}){let{hasLeftEnding:s,onClose:c}=o,[l,u]=D(null),d=t=>e.ask({type:`write`,record:i,notes:a,format:t},e=>{e.type===`file`&&s2(e),u(e.type===`refused`?e.message:null)});return A(f_,{title:V.share,onClose:c,children:[A(`div`,{class:`share-sheet`,children:[A(r2,{text:a2(t,location.href,e.address).href}),A(`p`,{class:`aside`,children:V.shareHelp}),r.length>0&&A(`p`,{class:`aside`,children:V.lossy(r)}),s&&A(`p`,{class:`aside`,children:V.leftEnding}),A(`p`,{role:`alert`,class:`said`,children:l!==null&&V.refused(l)})]}),A(`footer`,{children:n.map(e=>A(`button`,{class:`button`,"aria-label":o2.downloadAs(e),onClick:()=>d(e),children:e.toUpperCase()},e))})]})}var l2=(e,t)=>new Map(Object.entries({Home:0,ArrowLeft:e-1,ArrowRight:e+1,End:t}));function u2({ply:e,plies:t,seek:n,children:r}){let[i,a]=[e===0,e===t];return A(`div`,{class:`controls`,children:[A(ra,{icon:`first`,label:P.first,off:i,onClick:()=>n(0)}),A(ra,{icon:`back`,label:P.previous,off:i,onClick:()=>n(e-1)}),r,A(ra,{icon:`next`,label:P.next,off:a,onClick:()=>n(e+1)}),A(ra,{icon:`last`,label:P.last,off:a,onClick:()=>n(t)})]})}function d2(e,t){let n=(e.parent?.children.length??0)>1?e:Cg(e),r=n?.parent?.children??[];return n&&r[r.indexOf(n)+t]}function f2({cursor:e,onGo:t}){let n=_g(e),[r,i]=[e.ply,n.length-1],a=tt(!1);return k(()=>{let o=new Map;for(let[e,t]of l2(r,i))o.set(e,n[t]);o.set(`ArrowUp`,d2(e,-1)).set(`ArrowDown`,d2(e,1));let s=e=>{let{key:n,target:r,altKey:i,ctrlKey:s,metaKey:c}=e,l=o.get(n);(n===`Tab`||n===`Enter`||n===`Escape`)&&(a.current=n!==`Escape`);let u=`input:not([role="switch"]), select, dialog *${a.current?`, .stage *`:``}`,d=r instanceof Element&&r.matches(u);!l||d||i||s||c||(e.preventDefault(),e.stopPropagation(),t(l))},c=()=>a.current=!1;return addEventListener(`keydown`,s,!0),addEventListener(`pointerdown`,c),()=>{removeEventListener(`keydown`,s,!0),removeEventListener(`pointerdown`,c)}}),A(u2,{ply:r,plies:i,seek:e=>n[e]&&t(n[e])})}var p2=30,m2=1e6,h2=e=>`analysis.${e}.`,g2=e=>h2(e)+crypto.getRandomValues(new Uint32Array(2)).join(``),_2=()=>history.state?.key,v2=e=>history.replaceState({key:e},``);function y2(e,t){return rn(h2(e)).flatMap(e=>{try{let{time:n,value:r}=JSON.parse(Tt(e)??``);return[{key:e,time:n,value:t(r)}]}catch{return[]}}).sort((e,t)=>t.time-e.time)}function b2(e,t){let n=new Set(rn(h2(e))),r=e=>tn(e)?0:Tt(e)?.length??0,i=()=>n.size>p2||[...n].reduce((e,t)=>e+r(t),0)>m2;if(!i())return;let a=y2(e,e=>Number(e.isEdited??!0)).reverse().sort((e,t)=>e.value-t.value).map(({key:e})=>e),o=[...n].filter(e=>!a.includes(e));for(let e of[...o,...a])e!==t&&i()&&(n.delete(e),nn(e))}function x2(e,t,n){let r=JSON.stringify({time:Date.now(),value:n});(r.length>m2?Et:en)(t,r),b2(e,t)}function S2(e,t){location.hash=e,v2(t)}function C2(e,t,n=()=>!1){let r=y2(e,t),i=r.find(({key:e})=>e===_2())??r.find(({value:e})=>n(e)),a=i?.key??g2(e),[o,s]=[Tt(a),``];return v2(a),{value:i?.value,save:function(t){let n=JSON.stringify(t);if(n!==s){if(Tt(a)!==o){let t=_2()===a;a=g2(e),t&&v2(a)}x2(e,a,t),[o,s]=[Tt(a),n]}return!tn(a)}}}var w2=400;function T2(e){k(()=>{let t=location.hash,n=setTimeout(()=>{location.hash===t&&history.replaceState(history.state,``,e)},w2);return()=>clearTimeout(n)},[e])}function E2(e,t,n,r){let[i,a]=D({from:n,moves:[]}),[o,s]=D(null),[c,l]=D(null),[u,d]=D(null);return O(()=>{let n={...t,moves:[...yg(i.from),...i.moves]},o=i.from;return e.ask({type:`look`,spot:n,think_ms:r},e=>{if(e.type===`position`){let t=e.table.moves.map(({move:e})=>e);for(let e=o;e.parent;e=e.parent)e.move=t[e.ply-1]??e.move;o=t.slice(o.ply).reduce(mg,o),s({...e,node:o})}e.type===`advice`&&l({node:o,advice:e.advice}),e.type===`refused`&&(d(e.message),i.moves.length>0&&a({...i,moves:[]}))})},[i,r,e.status]),{shown:o,cursor:i.moves.length===0?i.from:o?.node??i.from,advice:c&&c.node===o?.node?c.advice:null,refusal:u,go:function(e,t=[]){d(null),a({from:e,moves:t})}}}function e4({record:e,root:t,cursor:n,reviewed:r,...i}){return{...i,record:{...e,moves:Sg(t)},cursor:yg(n),reviewed:r&&vg(r)}}function t4(e){let{record:t,given:n,names:r,seat:i,cursor:a,reviewed:o,findings:s,deletions:c,isEdited:l}=e,{moves:u,...d}=t,f=gg(u);return{record:d,root:f,seat:i,findings:s,isEdited:l,given:[...n],names:[...r],deletions:[...c],cursor:a.reduce(mg,f),reviewed:o&&_g(o.reduce(mg,f)).slice(0,o.length+1)}}function n4({moves:e,...t},n){let r=gg(e),i=_g(r);return{record:t,root:r,names:n,given:vg(i),cursor:i.at(-1)??r,seat:null,reviewed:null,findings:null,deletions:[],isEdited:!1}}function r4({game:e,position:t,moves:n,ending:r,ply:i,names:a,seat:o,task:s}){let c=n4({game:e,position:t,moves:n,ending:r??void 0},a),l=_g(c.root);return{...c,seat:o,cursor:l[i]??c.root,reviewed:s===`review`?l:null}}var i4=({root:e,record:t,deletions:n})=>e.children.length+n.length===0&&!t.tags,a4=({given:e},t)=>t.every((t,n)=>t===e[n]),o4=(e,t)=>t.length===e.given.length+1&&a4(e,vg(t));function s4(e){let{record:t,cursor:n,names:r,seat:i}=e,a=_g(n),o=o4(e,a)?t.ending:null;return a_({...t,moves:vg(a),ply:n.ply,names:r,seat:i,ending:o})}var c4=e=>e.record.ending!==void 0&&!o4(e,_g(e.root));function l4(e,t){let{record:n,root:r,names:i}=e,a=e=>i.filter((n,r)=>n&&t.seats[r]?.side===e).join(` & `);return{...n,moves:Sg(r),players:n.players??(i.some(Boolean)?es(t).map(a):[]),...!o4(e,_g(r))&&{ending:void 0,tags:Cy(n.tags??[])}}}function u4({session:e,opening:t}){let[{opened:n,save:r}]=D(()=>function(e){let{value:t,save:n}=C2(`work`,t4,t=>s4(t)===a_(e)),r=t??r4(e);return r.reviewed&&r.findings&&t_(r.reviewed,r.findings),{opened:r,save:n}}(t)),{record:i,root:a,names:o}=n,s={game:i.game,position:i.position},[c,l]=D(n.reviewed),[u,d]=D(n.deletions),[f,p]=D(n.isEdited),[m,h]=D(n.seat),[g,_]=D(hv),[v,y]=D(0),[x,ee]=D(!1),[S,te]=D(null),ne=n_(e,s,c),C=S!==null||c!==null&&!ne.accounts,{shown:w,cursor:re,advice:ie,refusal:ae,go:oe}=E2(e,s,n.cursor,C?0:g),se=r_(e,s,S,w?.node),ce={...n,cursor:re,reviewed:c,deletions:u,isEdited:f,findings:ne.accounts&&ne},le=s4(ce);T2(le);let ue=ae!==null&&V.refused(ae);if(!w)return ue?A(lv,{title:V.title,children:A(`p`,{role:`alert`,class:`said`,children:ue})}):null;let{node:de,unseen:fe,formats:pe,lossy_formats:me}=w,he=_g(a),ge=lg(ne.notes,vg(c??[])),T=c?.[de.ply]===de?de.ply:null,_e=S?void 0:ge.find(e=>e.ply===T),ve=C||g===0?[]:ie?.lines??[],ye=_e?ug(_e):{lines:[...ve.slice(v,v+1),...ve.toSpliced(v,1)]},be=n2(w.table,o,n.seat),{Recorder:xe}=K(be),E={...be,result:function(e,t,n){return!n||!a4(e,yg(t))?n:t.ply===e.given.length?e.record.ending??n:null}(ce,de,be.result),legal:S&&se!==`asked`?[]:be.legal,hint:xe?ye.lines[0]?.moves[0]??null:null};function Se(e,t){e&&(te(t?{slip:t,from:e}:null),t&&h(t.seat),_(Math.min(g,hv)),oe(e))}let Ce=e=>Se(c?.[e.ply],e);function we(e){p(!0),oe(de,[e])}let Te=A(t2,{session:e,start:s,root:a,table:E,node:de,cursor:re,unseen:fe,deletions:u,ownSeat:m,tags:i.tags??[],review:{...ne,line:c,slips:ge,ply:T,side:So(E,n.seat??1)},engine:{advice:ie,thinkMs:g,onThink:_,onPoint:y},onPlay:we,onGo:Se,onRetry:Ce,onReview:l,onEdit:function(e,t){p(!0),d(t),Se(e)}});return A(ha.Provider,{value:S?ma:ye,children:A(sv,{table:E,play:we,back:A(cv,{href:c_.analysis,label:V.title}),tools:A(b,{children:[A(w0,{...E}),A(ra,{icon:`download`,label:V.share,look:`bare`,onClick:()=>ee(!0)})]}),panel:A(`div`,{hidden:S!==null,children:Te}),children:[S?A(pg,{table:E,attempt:se,onRetry:Ce,slip:S.slip,next:dg(ge,S.slip),onEnd:()=>Se(S.from),children:A(my,{session:e,table:E,seat:m})}):A(b,{children:[E.result&&A(`p`,{class:`ending`,children:as(E,E.result)}),!E.result&&g>0&&es(E).length===2&&A(pv,{table:E,chance:ie?.chance??ne.notes.find(e=>e.ply===T)?.chance??null}),A(f2,{cursor:re,onGo:Se})]}),A(`p`,{role:`alert`,class:`said`,children:ue}),A(uv,{value:i4(ce)?null:e4(ce),save:r}),x&&A(c2,{session:e,href:le,formats:pe,lossy:me,record:l4(ce,E),hasLeftEnding:c4(ce),notes:ne.notes.filter(e=>c?.[e.ply+1]===he[e.ply+1]),onClose:()=>ee(!1)})]})})}function d4({options:e,choices:t,implied:n,onChange:r}){return e.map(e=>{let i=z.option(e.name),a=oy(e,t),o=i=>r({...t,[e.name]:i,...n?.(e.name,i)});return A(Sl,{label:i,help:ta(e.about),value:a,entries:e.choices.map(t=>[t,z.choice(e.name,t)]),onChange:o,children:e.open&&A(`input`,{type:`text`,"aria-label":i,autocapitalize:`off`,value:a,onInput:e=>o(e.currentTarget.value)})},e.name)})}function f4({onSubmit:e,...t}){return A(`form`,{...t,onSubmit:t=>{t.preventDefault(),e()}})}var p4=50,m4=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).toLowerCase().trim();function h4({entry:e,number:t,onOpen:n}){let{title:r,players:i,event:a,date:o,result:s,record:c}=e,l=e=>[i[e-1]].find(Boolean)??P.player(e),u=s&&(s.winner===null?P.draw:V.won(l(s.winner))),d=V.plies(c.moves.length);return A(`li`,{children:[A(`div`,{children:[A(`p`,{children:[t,`. `,A(`b`,{children:V.versus(l(1),l(2))})]}),A(`p`,{class:`aside`,children:[r,a,o,d,u].filter(Boolean).join(` · `)})]}),A(`button`,{class:`button`,"aria-label":V.openGame(t),onClick:n,children:V.open})]})}function g4({shelf:e,onOpen:t}){let[n,r]=D(``),[i,a]=D(``),[o,s]=D(p4),c=tt(null);O(()=>{c.current?.scrollIntoView()},[e]);let l=e=>m4(e.players.join(`
`)).includes(m4(n))&&m4(e.event).includes(m4(i)),u=e.games.map((e,t)=>({entry:e,number:t+1})).filter(e=>l(e.entry));return A(`section`,{class:`card-panel`,ref:c,children:[A(`h2`,{children:V.found(u.length,e.games.length)}),e.faults.map(e=>A(`p`,{class:`aside said`,children:V.refused(e)},e)),A(`div`,{class:`filters`,children:[A(bl,{label:V.player,value:n,onChange:r}),A(bl,{label:V.event,value:i,onChange:a})]}),A(`ol`,{class:`lines`,children:u.slice(0,o).map(e=>A(h4,{...e,onOpen:()=>t(e.entry)},e.number))}),u.length>o&&A(`button`,{class:`button`,onClick:()=>s(o+p4),children:V.more})]})}function _4({record:e,names:t},n){let{name:r}=rc(e.game),i=e=>[t[e-1]].find(Boolean)??P.player(e),a=n.find(e=>e.name===r)?.title??r;return t.some(Boolean)?`${a} · ${V.versus(i(1),i(2))}`:a}function v4({games:e}){let[t]=D(()=>y2(`work`,t4));return t.length===0?null:A(`section`,{class:`card-panel`,"aria-label":V.recent,children:[A(`h2`,{children:V.recent}),A(`ol`,{class:`lines`,children:t.map(({key:t,time:n,value:r})=>A(`li`,{children:[A(`div`,{children:[A(`p`,{children:A(`b`,{children:_4(r,e)})}),A(`p`,{class:`aside`,children:[o2.when(n/1e3),` · `,V.plies(_g(r.root).length-1)]})]}),A(`button`,{class:`button`,onClick:()=>S2(s4(r),t),children:o2.resume})]},t))})]})}var y4=4,b4=async e=>btoa(Array.from(new Uint8Array(await e.arrayBuffer()),e=>String.fromCharCode(e)).join(``));function x4({session:{games:e,ask:t,busy:n},shelf:r,onShelf:i,onOpen:a}){let[o,s]=D(Tt(`analysis.game`)),[c,l]=D({}),[u,d]=D(``),[f,p]=D(``),m=e.find(e=>e.name===o)??e[0];if(!m)return null;let{applies:h,implied:g,positionHelp:_}=K(m),{game:v}=fy(m,{...ay,options:c},[]),y=Object.fromEntries(m.options.map(e=>[e.name,oy(e,c)]));function b(e){if(p(e.type===`refused`?V.refused(e.message):``),e.type!==`games`)return;let[t,n]=e.games;t&&!n&&e.faults.length===0?a(t):i(e)}function x(e){if(!e)return;i(null);let n=e.size>y4*2**20;p(n?V.tooLarge(y4):V.reading),n||b4(e).then(e=>t({type:`read`,game:v,file:e},b),()=>p(V.unreadable))}return A(lv,{title:V.title,children:[A(`section`,{class:`card-panel`,children:[A(xl,{label:V.game,value:m.name,entries:e.map(({name:e,title:t})=>[e,t]),onChange:e=>{en(`analysis.game`,e),s(e),l({})}}),A(`details`,{class:`more-options`,children:[A(`summary`,{children:P.options}),A(d4,{options:m.options.filter(({name:e})=>h?.(e,y)??!0),choices:c,implied:g,onChange:l})]}),A(`div`,{class:`buttons`,children:[A(`a`,{class:`button primary`,href:a_({game:v}),children:V.fromTheStart}),A(`a`,{class:`button`,href:a_({game:v,task:`set-up`}),children:[A(F,{name:`pen`}),V.setUp]})]})]}),A(f4,{class:`card-panel`,onSubmit:()=>x(new Blob([u])),children:[A(`label`,{class:`field`,children:[A(`b`,{children:V.paste}),A(`textarea`,{rows:3,required:!0,spellcheck:!1,value:u,onInput:({currentTarget:e})=>d(e.value)}),A(`small`,{children:_})]}),A(`div`,{class:`buttons`,children:[A(`button`,{class:`button`,disabled:n,children:V.open}),A(`label`,{class:`button picker`,children:[V.openFile,A(`input`,{type:`file`,disabled:n,onChange:({currentTarget:e})=>{x(e.files?.[0]),e.value=``}})]})]}),A(`p`,{role:`status`,class:`said`,children:f})]}),r&&A(g4,{shelf:r,onOpen:a}),A(v4,{games:e})]})}function S4({session:e,opening:t}){let{game:n,position:r,moves:i}=t,[a,o]=D(null),[{value:s,save:c}]=D(()=>C2(`draft`,e=>e)),[l,u]=D(s??null),[d,f]=D(``),[p,m]=D(null),h=(t,r,i)=>e.ask({type:`look`,spot:{game:n,position:t,moves:r},think_ms:0},e=>{e.type===`position`&&i(e.table),e.type===`refused`&&m(e.message)});O(()=>h(r,i,o),[e.status]);let g=a&&K(a).Editor;return A(lv,{title:V.setUp,subtitle:a?.title,children:A(`div`,{class:`set-up`,children:[A(_l.Provider,{value:{draft:l,setDraft:u},children:a&&g&&A(g,{table:n2(a,[],null),onChange:f})}),A(uv,{value:l,save:c}),A(`p`,{role:`alert`,class:`said`,children:p!==null&&V.refused(p)}),A(`button`,{class:`button primary`,disabled:!a||e.busy,onClick:()=>h(d,[],()=>location.hash=a_({game:n,position:d})),children:V.analyse})]})})}function C4({record:e,players:t}){let n=n4(e,t);S2(s4(n),function(e,t){let n=g2(e);return x2(e,n,t),n}(`work`,e4(n)))}function w4({session:e,opening:t}){let[n,r]=D(null);return t?A(t.task===`set-up`?S4:u4,{session:e,opening:t},t):A(x4,{session:e,shelf:n,onShelf:r,onOpen:C4})}var T4={level:z.player,levelOf:e=>N(`ladder-level-of`,{game:e}),tryLevel:e=>N(`ladder-try`,{level:z.player(e)})};function E4({game:e,onChange:t}){return A(`select`,{class:`level-picker`,"aria-label":T4.levelOf(e.title),value:ry(e.family),onChange:({currentTarget:n})=>{ny(e.family,n.selectedIndex),t()},children:wv.map(e=>A(`option`,{value:e,children:T4.level(e)},e))})}var e3=2e3,t3=2500,n3=class{hooks;unanswered=0;timer;constructor(e){this.hooks=e}ping(){this.hooks.sendPing(),this.unanswered++===0&&this.wait()}heard(e){e&&this.unanswered--,this.wait()}reset(){clearTimeout(this.timer),this.unanswered=0}wait(){let{isWatched:e,onSilent:t}=this.hooks;clearTimeout(this.timer),this.timer=this.unanswered>0?setTimeout(t,t3):setTimeout(()=>e()?this.ping():this.wait(),e3)}};function r3(){let e=Tt(`token`);if(e!==null&&/^[0-9a-f]{32}$/.test(e))return e;let t=[...crypto.getRandomValues(new Uint8Array(16))].map(e=>e.toString(16).padStart(2,`0`)).join(``);return en(`token`,t),t}var i3=()=>Tt(`name`)??``,a3=e=>en(`name`,e.trim()),o3=3e4,s3=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`;function c3(e){let t=JSON.stringify(e).replace(/[^ -~]/g,s3);return t.length<=o3?[t]:Array.from({length:Math.ceil(t.length/o3)},(e,n)=>{let r=o3*(n+1),i={type:`part`,text:t.slice(r-o3,r),is_last:r>=t.length};return JSON.stringify(i)})}var l3=250,u3=4e3,d3=4e3,f3=25e3,[p3,m3]=[`{"type":"ping"}`,`{"type":"pong"}`];function h3(e){e&&(e.onopen=e.onmessage=e.onclose=null,e.close())}function g3(e){let t=function(){let e=new URL(`socket`,location.href);return e.protocol=e.protocol.replace(`http`,`ws`),e.search=`tab=${crypto.getRandomValues(new BigUint64Array(1)).join()}`,e}(),n=null,r=null,[i,a]=[!1,!1],o=l3,[s,c]=[0,0],l=new n3({sendPing:()=>n?.send(p3),isWatched:()=>i&&!document.hidden,onSilent(){u(!0),i&&d()}});function u(t){t!==a&&e.onLocal({type:`silent`,silent:t}),a=t}function d(){f();let e=r=new WebSocket(t);e.onopen=()=>function(e){n&&m(),clearTimeout(s),[n,r]=[e,null],e.onmessage=({data:e})=>_(e),e.onclose=h,g(),v({type:`hello`,token:r3()})}(e),e.onclose=p,s=window.setTimeout(p,d3+o)}function f(){clearTimeout(s),h3(r),r=null}function p(){f(),n||e.onStatus(`down`),s=window.setTimeout(d,o*(1+Math.random()/2)),o=Math.min(2*o,u3)}function m(){clearTimeout(c),l.reset(),h3(n),[n,i]=[null,!1],e.onStatus(`down`)}function h(){m(),p()}function g(){clearTimeout(c),c=window.setTimeout(h,f3)}function _(t){if(o=l3,f(),g(),u(!1),l.heard(t===m3),t===m3)return;let n=JSON.parse(t);n.type===`table`&&(i=!0),e.onReply(n),n.type===`catalog`&&e.onStatus(`up`)}function v(e){if(n?.readyState===WebSocket.OPEN){e.type===`away`&&(i=!1);for(let t of c3(e))n.send(t),l.ping()}}return d(),{send:v}}function _3(){return A(xl,{label:z.language,value:bi,entries:on.map(e=>[e,an[e]]),onChange:e=>{en(`language`,e),location.reload()}})}var v3=(e,t=0)=>[{wave:`sine`,hertz:e,to:e*.6,at:t,lasts:.09,gain:.35},{wave:`noise`,hertz:e*5,at:t,lasts:.03,gain:.4}],y3=(e,t,...n)=>n.map((r,i)=>({wave:e,hertz:440*2**(r/12),at:i*t,lasts:i===n.length-1?.5:.22,gain:.16})),b3={stone:v3(520),disc:v3(260),dot:v3(820),pen:[{wave:`noise`,hertz:2600,to:4200,lasts:.1,gain:.3},{wave:`noise`,hertz:4200,to:2800,at:.13,lasts:.1,gain:.3}],card:[{wave:`noise`,hertz:2400,to:700,lasts:.14,gain:.6}],capture:[...v3(300),...v3(400,.08),...v3(530,.16)],shout:[...v3(150),...y3(`triangle`,.11,-5,2)],won:y3(`triangle`,.11,3,7,10,15),lost:y3(`triangle`,.16,3,-2,-6),over:y3(`triangle`,.16,-2,3),chat:y3(`sine`,.07,10,15),asked:y3(`sine`,.12,7,3,10)},x3=500,S3=.004,C3=()=>Tt(`sound`)!==`off`,w3=e=>en(`sound`,e?`on`:`off`),T3;async function E3(){return!C3()||!navigator.userActivation.hasBeenActive?null:(await(T3??=new AudioContext).resume(),T3)}function e6(e,{wave:t,lasts:n}){if(t!==`noise`){let n=new OscillatorNode(e,{type:t});return{source:n,output:n}}let r=e.createBuffer(1,n*e.sampleRate,e.sampleRate);r.getChannelData(0).set(Array.from({length:r.length},()=>2*Math.random()-1));let i=new AudioBufferSourceNode(e,{buffer:r}),a=new BiquadFilterNode(e,{type:`bandpass`});return i.connect(a),{source:i,output:a}}function t6(e,t,n){let{hertz:r,to:i=r,at:a=0,lasts:o,gain:s}=t,c=e.currentTime+n+a,l=c+o,{source:u,output:d}=e6(e,t),f=new GainNode(e,{gain:0});d.frequency.setValueAtTime(r,c).exponentialRampToValueAtTime(i,l),f.gain.setValueAtTime(0,c).linearRampToValueAtTime(s,c+S3).exponentialRampToValueAtTime(.001,l),d.connect(f).connect(e.destination),u.start(c),u.stop(l)}function n6(e,t=0){let n=performance.now();E3().then(r=>{if(!(!r||performance.now()-n>x3))for(let n of b3[e])t6(r,n,t)})}var r6=[`system`,`light`,`dark`],i6=()=>r6.find(e=>e===Tt(`theme`))??`system`;function a6(e){document.documentElement.dataset.theme=e;for(let t of[`light`,`dark`]){let n=t===e?`all`:`not all`;document.querySelector(`meta[name="theme-color"][data-scheme="${t}"]`)?.setAttribute(`media`,e===`system`?`(prefers-color-scheme: ${t})`:n)}}a6(i6());var o6={settings:N(`settings-title`),theme:N(`settings-theme`),themes:{system:N(`settings-system`),light:N(`settings-light`),dark:N(`settings-dark`)},sound:N(`settings-sound`),on:N(`settings-on`),off:N(`settings-off`)};function s6(){let[e,t]=D(i6),[n,r]=D(C3);return A(`div`,{class:`settings`,children:[A(_3,{}),A(Sl,{label:o6.theme,value:e,entries:r6.map(e=>[e,o6.themes[e]]),onChange:e=>{(function(e){en(`theme`,e),a6(e)})(e),t(e)}}),A(Sl,{label:o6.sound,value:n,entries:[[!0,o6.on],[!1,o6.off]],onChange:e=>{w3(e),r(e),n6(`chat`)}})]})}function c6(){let[e,t]=D(!1);return A(b,{children:[e&&A(f_,{title:o6.settings,onClose:()=>t(!1),children:A(s6,{})}),A(ra,{icon:`settings`,label:o6.settings,look:`bare`,onClick:()=>t(!0)})]})}var l6=new URL(`logo-C6lasn6p.svg`,import.meta.url).href,u6=({name:e})=>Tt(`switch.${e}`)!==`off`,d6=({name:e},t)=>en(`switch.${e}`,t?`on`:`off`),f6=e=>e&&!u6(e)?e.off:{};function p6({game:e,busy:t,onStart:n,onOptions:r,children:i}){let{Cover:a,shortcuts:o,switches:s}=K(e),c=s?.[e.name],[l,u]=D(()=>c!==void 0&&u6(c)),d=function(e,t){let n=t.find(({options:t})=>sy(e.name,e.options,t)===e.name);return[n??{label:P.play,options:{}},...t.filter(e=>e!==n)]}(e,o);return A(`li`,{class:`tile`,children:[A(`div`,{class:`cover`,"aria-hidden":`true`,children:A(a,{name:e.name})}),A(`h2`,{children:e.title}),i,A(`div`,{class:`summary`,children:[A(`p`,{children:e.summary}),c&&A(`label`,{class:`switch`,children:[A(`input`,{type:`checkbox`,role:`switch`,checked:l,onChange:({currentTarget:{checked:e}})=>{d6(c,e),u(e)}}),c.label]})]}),A(`div`,{class:`starts`,children:d.map(({label:r,options:i},a)=>A(`button`,{class:j(`button`,{primary:a===0}),"aria-label":P.gameButton(r,e.title),disabled:t,onClick:()=>n({...ay,options:{...f6(c),...i}}),children:r},r))}),A(`button`,{class:`button bare more`,"aria-label":P.gameButton(P.options,e.title),"aria-haspopup":`dialog`,onClick:r,children:[A(F,{name:`options`}),A(`span`,{children:P.options})]})]})}function m6({game:e,number:t,seat:n,suggestedName:r,online:i,onChange:a}){let o=cy(e,n);return A(`fieldset`,{class:`seat-fields`,children:[A(`legend`,{children:[A(F,{name:o?`bot`:`person`}),P.seat(t)]}),A(`div`,{class:`pair`,children:[A(xl,{label:P.playedBy,value:n.player,entries:[[null,P.person],...i?[[``,P.openSeat]]:[],...e.players.map(({name:e})=>[e,z.player(e)])],onChange:e=>a({...n,player:e,options:{}})}),n.player!==``&&A(bl,{label:P.name,value:n.name,placeholder:r,maxLength:25,required:r===``,onChange:e=>a({...n,name:e})})]}),o&&A(`small`,{children:ta(o.about)}),A(d4,{options:o?.options??[],choices:n.options,onChange:e=>a({...n,options:e})})]})}var h6=[10,100,300,1e3,3e3,1e4,3e4],g6=[`relaxed`,`normal`,`brisk`,`instant`],_6=[`screen`,`private`,`public`],v6=[[1,0],[3,2],[5,3],[10,5],[15,10],[30,20]].map(([e=0,t=0])=>({start_ms:6e4*e,increment_ms:1e3*t}));function y6({game:e,access:t,session:n,onClose:r}){let{regulars:i,positionHelp:a,implied:o,switches:s,applies:c}=K(e),[l,u]=D({...ay,access:t,options:f6(s?.[e.name])}),d=e=>u({...l,...e}),f=Object.fromEntries(e.options.map(e=>[e.name,oy(e,l.options)])),p=l.access!==`screen`,m=p?i3():P.you;return A(f_,{title:e.title,onClose:function(){n.dismiss(),r()},children:A(f4,{class:`setup`,onSubmit:function(){let t=fy(e,l,i,m),[r,a]=t.seats.filter(e=>e?.player===null);p&&r&&!a&&a3(r.name),n.send({type:`create`,setup:t})},children:[A(`section`,{children:[A(`h3`,{children:P.theGame}),A(d4,{options:e.options.filter(({name:e})=>c?.(e,f)??!0),choices:l.options,implied:o,onChange:e=>d({options:e})})]}),A(`section`,{children:[A(`h3`,{children:P.whoPlays}),A(Sl,{label:P.access,help:P.accessHelp[l.access],value:l.access,entries:_6.map(e=>[e,P.accesses[e]]),onChange:e=>d({access:e})}),ly(e,l).map((t,n,r)=>A(m6,{game:e,number:n+1,seat:t,suggestedName:uy(r,n,i,m),online:p,onChange:e=>d({seats:{...l.seats,[n]:e}})},n))]}),A(`section`,{children:[A(`h3`,{children:P.fineTuning}),A(xl,{label:P.clock,value:l.clock,entries:[[null,P.noClock],...v6.map(e=>[e,P.timeControl(e)])],onChange:e=>d({clock:e})}),A(xl,{label:P.thinkingTime,value:l.thinkMs,entries:h6.map(e=>[e,P.seconds(e)]),onChange:e=>d({thinkMs:e})}),A(Sl,{label:P.pace,value:l.pace,entries:g6.map(e=>[e,P.paces[e]]),onChange:e=>d({pace:e})}),A(bl,{label:P.position,help:a,value:l.position,onChange:e=>d({position:e})})]}),A(`footer`,{children:[n.error!==null&&A(`p`,{class:`refusal`,role:`alert`,children:n.error}),A(`button`,{class:`button primary`,disabled:n.busy,children:p?P.openTable:P.start})]})]})})}function b6({session:e}){let[t,n]=D(null),[,r]=D({}),{games:i,seated:a,busy:o}=e,s=(t,n)=>e.send({type:`create`,setup:fy(t,n,K(t).regulars)});return A(`main`,{class:`home`,children:[A(`header`,{children:[A(`h1`,{children:[A(`img`,{src:l6,alt:``}),P.brand]}),A(`p`,{children:P.tagline})]}),A(`div`,{class:`corner`,children:A(c6,{})}),A(`nav`,{class:`doors`,children:[A(`a`,{class:`button`,href:c_.lobby,children:[A(F,{name:`people`}),P.lobby]}),A(`a`,{class:`button`,href:c_.games,children:[A(F,{name:`clock`}),P.pastGames]}),A(`a`,{class:`button`,href:c_.analysis,children:[A(F,{name:`chart`}),V.title]})]}),a&&!a.table.result&&A(`a`,{class:`button gold`,href:c_.table(a.id),children:[A(F,{name:`resume`}),P.backTo(a.table.title)]}),A(`ul`,{class:`tiles`,children:i.map(e=>A(p6,{game:e,busy:o,onStart:t=>s(e,t),onOptions:()=>n(e),children:A(E4,{game:e,onChange:()=>r({})})},e.name))}),A(`a`,{class:`button bare`,href:c_.study,children:[A(F,{name:`person`}),P.study]}),t&&A(y6,{game:t,access:`screen`,session:e,onClose:()=>n(null)})]})}function x6({room:e}){let{id:t,title:n,names:r,clock:i,waiting:a}=e,o=r.filter(e=>e===null).length,s=[K(e).subtitle(rc(e.game).options),i&&P.timeControl(i),o>0&&Q.openSeats(o)];return A(`li`,{children:[A(`div`,{children:[A(`p`,{children:[A(`b`,{children:n}),` · `,r.filter(e=>e!==null).join(`, `)]}),A(`p`,{class:`aside`,children:s.filter(Boolean).join(` · `)})]}),A(`a`,{class:j(`button`,{primary:a}),href:c_.table(t),children:a?Q.join:Q.watch})]})}function S6({session:e}){let{games:t,lobby:n,busy:r,send:i}=e,[a,o]=D(null),[s,c]=D(``);return A(lv,{title:P.lobby,children:[A(`section`,{class:`card-panel`,children:[A(`h2`,{children:Q.openATable}),A(`div`,{class:`buttons`,children:t.map(e=>A(`button`,{class:`button`,"aria-label":Q.openTableOf(e.title),"aria-haspopup":`dialog`,onClick:()=>o(e),children:e.title},e.name))})]}),A(f4,{class:`card-panel`,onSubmit:()=>i({type:`enter`,code:s}),children:A(`div`,{class:`inline`,children:[A(bl,{label:Q.haveACode,value:s,inputMode:`numeric`,maxLength:10,required:!0,onChange:c}),A(`button`,{class:`button primary`,disabled:r,children:Q.join})]})}),A(`section`,{class:`card-panel`,children:[A(`h2`,{children:Q.openTables}),n?.length===0?A(`p`,{class:`aside`,children:Q.emptyLobby}):A(`ul`,{class:`lines`,children:n?.map(e=>A(x6,{room:e},e.id))})]}),a&&A(y6,{game:a,access:`private`,session:e,onClose:()=>o(null)})]})}var C6=e=>P.team(e.map(({name:e,stood_in:t})=>P.member(e,t)));function w6({result:e,side:t,teams:n}){return e?e.winner===null?P.draw:t===null?o2.wonBy(C6(n[e.winner-1]??[])):t===e.winner?o2.won:o2.lost:o2.unfinished}function T6({game:e,onDownload:t}){let{id:n,title:r,teams:i,started:a,current:o,result:s,plies:c}=e,l=i.filter(e=>e.length>0).map(C6);return A(`li`,{children:[A(`div`,{children:[A(`p`,{children:[A(`b`,{children:r}),` · `,o2.teams(l)]}),A(`p`,{class:`aside`,children:[w6(e),` · `,o2.when(a)]})]}),A(`div`,{class:`buttons`,children:[o&&!s&&A(`a`,{class:`button gold`,href:c_.table(n.table),children:o2.resume}),c>0&&A(b,{children:[A(`a`,{class:`button`,href:c_.replay(n),children:o2.replay}),A(ra,{icon:`download`,label:o2.download,onClick:t})]})]})]})}function E6({session:{history:e,send:t}}){let[n,r]=D(null),i=e?.next??null;return A(lv,{title:P.pastGames,children:[e&&A(`section`,{class:`card-panel`,children:[A(`p`,{class:`aside`,children:e.games.length>0?o2.whose:o2.none}),A(`ul`,{class:`lines`,children:e.games.map((e,t)=>A(T6,{game:e,onDownload:()=>r(e)},t))}),i!==null&&A(`button`,{class:`button`,onClick:()=>t({type:`history`,skip:i}),children:o2.more})]}),n&&A(f_,{title:o2.download,onClose:()=>r(null),children:A(`footer`,{children:n.formats.map(e=>A(`button`,{class:`button`,"aria-label":o2.downloadAs(e),onClick:()=>{t({type:`download`,game:n.id,format:e}),r(null)},children:e.toUpperCase()},e))})})]})}function eb({icon:e,text:t}){return A(`p`,{class:`notice`,children:[A(F,{name:e}),t]})}function tb(e){let t=sc(e.left);return t>0?A(eb,{icon:`away`,text:e.text(t)}):null}function nb({seat:e,isDuel:t}){let{name:n,player:r,presence:i}=e;if(i.type===`stood-in`)return A(eb,{icon:`bot`,text:Q.standsIn(n)});if(i.type!==`away`)return null;if(r!==null)return A(eb,{icon:`away`,text:Q.botMissing(n)});let a=t?Q.choiceSoon:Q.standInSoon;return i.wait&&A(tb,{left:i.wait,text:e=>a(n,e)})}function rb({table:e}){let t=e.moves.at(-1);return!t?.stand_in||t.seat===null?null:A(eb,{icon:`bot`,text:Q.standInMoved(R(e,t.seat))})}function ib({table:e,room:t}){let n=t?.spectators??0,r=Eo(e).length===0;return A(b,{children:[!e.result&&e.seats.map((t,n)=>A(nb,{seat:t,isDuel:e.seats.length===2},n)),t?.call_off&&A(tb,{left:t.call_off,text:Q.callOffSoon}),n>0&&A(eb,{icon:`eye`,text:r?Q.watching(n-1):Q.spectators(n)})]})}function ab(e,[[t,...n],r]){if(t===void 0)return r;let i=e,a=Array.isArray(e)?e.slice():{...i};return Object.assign(a,{[t]:ab(i[t],[n,r])})}var ob=(e,t)=>t.flat().reduce(ab,e);function sb({table:e,start:t,changes:n},r){let i=ob(t,n.slice(0,r)),a=e.seats.map(e=>({...e,player:null})),o=e.moves[r];if(!o)return{...e,seats:a,board:i};let s=o.seat===null?[]:[o.seat];return{...e,seats:a,board:i,turn:s,moves:e.moves.slice(0,r),result:null}}function cb({ply:e,plies:t,playing:n,seek:r,toggle:i}){return k(()=>{let n=n=>{let i=l2(e,t).get(n.key);i===void 0||n.altKey||n.ctrlKey||n.metaKey||(n.preventDefault(),r(i))};return addEventListener(`keydown`,n),()=>removeEventListener(`keydown`,n)}),A(b,{children:[A(u2,{ply:e,plies:t,seek:r,children:A(ra,{icon:n?`pause`:`resume`,label:n?P.offers.pause:P.play,look:`primary`,off:t===0,onClick:i})}),A(`div`,{class:`slider`,children:[A(`input`,{type:`range`,"aria-label":P.ply,max:t,value:e,onInput:({currentTarget:e})=>r(e.valueAsNumber)}),A(`span`,{children:P.plyOf(e,t)})]})]})}var lb=800;function ub(e,t){let[{ply:n,playing:r},i]=D({ply:t,playing:!1}),a=(t,n)=>i({ply:Math.max(0,Math.min(t,e)),playing:n&&t<e});return O(()=>{if(!r)return;let e=setTimeout(()=>a(n+1,!0),lb);return()=>clearTimeout(e)},[n,r]),{ply:n,plies:e,playing:r,seek:e=>a(e,!1),toggle:()=>a(n<e?n:0,!r)}}function db({table:e}){return A(`a`,{class:`button`,href:s_(e),children:[A(F,{name:`chart`}),q.review]})}function fb({table:e,title:t,reason:n}){let r=K(e).score?.(e);return A(`div`,{class:`result`,children:[A(F,{name:e.result?.winner===null?`equal`:`trophy`}),A(`div`,{children:[A(`h2`,{children:t}),A(`p`,{children:n})]}),r&&A(`strong`,{children:r})]})}function pb({film:e}){let{table:t}=e,n=ub(t.moves.length,+(t.moves[0]?.seat===null)),r=sb(e,n.ply);return A(sv,{table:r,play:()=>void 0,back:A(cv,{href:c_.games,label:P.pastGames}),children:[A(cb,{...n}),A(rb,{table:r}),t.result&&A(`div`,{class:`controls afterwards`,children:A(db,{table:t})}),t.result&&A(fb,{table:t,title:as(t,t.result),reason:P.reasons[t.result.reason]})]})}function mb({session:{replay:e,error:t}}){return e?A(pb,{film:e.film}):t===null?null:A(lv,{title:P.pastGames,children:null})}var hb=e=>({...e,title:z.title(e.title)});function gb(e){let{family:t,title:n,summary:r,options:i,players:a}=e,o=e=>({...e,about:z.optionAbout(t,e.name,e.about)});return{...hb(e),summary:z.summary(n,r),options:i.map(o),players:a.map(e=>({...e,about:z.playerAbout(t,e.name,e.about),options:e.options.map(o)}))}}function _b(e){switch(e.type){case`catalog`:return{...e,games:e.games.map(gb)};case`table`:{let t=e.trouble&&z.error(e.trouble);return{...e,table:hb(e.table),trouble:t}}case`lobby`:return{...e,rooms:e.rooms.map(hb)};case`history`:return{...e,games:e.games.map(hb)};case`replay`:return{...e,film:{...e.film,table:hb(e.film.table)}};case`study`:return{...e,findings:e.findings.map(hb)};case`error`:return{...e,message:z.error(e.message)};default:return e}}function vb(e){switch(e.type){case`position`:return{...e,table:hb(e.table)};case`games`:return{...e,games:e.games.map(hb),faults:e.faults.map(z.error)};case`refused`:return{...e,message:z.error(e.message)};default:return e}}var yb=({round:e,viewer:t,moves:n,result:r})=>JSON.stringify([e,t,n,r]);function bb({table:e},t){return yb(t)===yb(e)?`pending`:t.moves[e.moves.length]?.seat===e.viewer&&t.round===e.round?`played`:`overtaken`}var xb={status:`connecting`,silent:!1,games:[],address:null,seated:null,stale:!1,pending:null,creating:!1,created:null,lobby:null,history:null,replay:null,study:null,gone:!1,error:null,warning:null,loading:null,saving:null};function Sb({pending:e,seated:t},n){return n.type===`undo`?null:n.type!==`move`||!t?e:e??{action:n,id:t.id,table:t.table}}function Cb(e,{id:t,table:n}){if(e.pending?.id!==t)return{...e,pending:null};let r=bb(e.pending,n);if(r===`pending`)return e;let i=r===`overtaken`&&e.stale;return{...e,pending:null,error:i?P.moveNotPlayed:e.error}}function wb(e,t){let n={...e,error:null};switch(t.type){case`create`:case`volunteer`:return{...n,creating:!0,created:null};case`enter`:return{...n,creating:!0,created:null,seated:null};case`act`:return{...n,pending:Sb(e,t.action)};case`join`:return{...n,gone:!1};case`away`:return{...n,creating:!1,pending:null,lobby:null,history:null,replay:null,study:null};default:return n}}function Tb(e,t){switch(t.type){case`sent`:return wb(e,t.request);case`status`:return{...e,status:t.status,creating:!1,stale:!0};case`silent`:return{...e,silent:t.silent};case`dismiss`:return{...e,error:null,warning:null};case`loading`:case`saving`:return{...e,[t.type]:t.share};case`unstored`:return{...e,warning:P.unstored};case`unfetched`:case`crashed`:return{...e,creating:!1,pending:null,error:P[t.type]};case`catalog`:return{...e,games:t.games,address:t.address};case`table`:{let n={...Cb(e,t),seated:t,stale:!1,gone:!1};return e.creating&&t.id!==e.seated?.id?{...n,creating:!1,created:t.id}:n}case`lobby`:return{...e,lobby:t.rooms};case`history`:{let n=e.history?.games.slice(0,t.skip)??[];return{...e,history:{...t,games:[...n,...t.games]}}}case`replay`:return{...e,replay:t};case`study`:return{...e,study:t};case`gone`:return{...e,seated:null,pending:null,gone:!0};case`error`:return{...e,creating:!1,pending:null,error:ta(t.message)};case`answer`:case`file`:case`beat`:return e}}function Eb(e){let t={type:`away`,lobby:e.page===`lobby`};switch(e.page){case`table`:return[{type:`join`,table:e.id}];case`games`:return[t,{type:`history`,skip:0}];case`replay`:return[t,{type:`replay`,game:e.game}];case`study`:case`results`:return[t,{type:`study`}];case`analysis`:case`home`:case`lobby`:return[t]}}function e8(e){let[t,n]=et(Tb,xb),[r]=D({asked:0,listeners:new Map});function i(e){e.type===`file`?s2(e):e.type===`answer`?r.listeners.get(e.number)?.(vb(e.answer)):n(_b(e))}let[a]=D(()=>g3({onReply:i,onLocal:n,onStatus:e=>n({type:`status`,status:e})})),o=e=>{n({type:`sent`,request:e}),a.send(e)};return k(()=>{t.status===`up`&&Eb(e).forEach(o)},[e,t.status]),k(()=>{!t.stale&&t.pending&&a.send({type:`act`,action:t.pending.action})},[t.stale]),O(()=>{t.created!==null&&(location.hash=c_.table(t.created))},[t.created]),{...t,busy:t.creating||t.status!==`up`,send:o,act:e=>o({type:`act`,action:e}),ask:(e,t)=>{let n=++r.asked;return r.listeners.set(n,t),a.send({type:`ask`,number:n,query:e}),()=>r.listeners.delete(n)},dismiss:()=>n({type:`dismiss`})}}var $={title:N(`study-title`),about:e=>N(`study-about`,{goal:e}),kept:N(`study-kept`),game:N(`study-game`),player:N(`study-player`),subject:(e,t)=>N(`study-subject`,{game:e,player:t}),level:N(`study-level`),levels:{beginner:N(`study-beginner`),intermediate:N(`study-intermediate`),advanced:N(`study-advanced`)},start:N(`study-start`),seeResults:N(`study-see-results`),results:N(`study-results`),none:N(`study-none`),method:N(`study-method`),counts:(e,t,n,r)=>[N(`study-volunteers`,{count:e}),N(`study-finished`,{count:t}),n>0&&N(`study-drawn`,{count:n}),N(`study-abandoned`,{count:r})].filter(Boolean).join(` · `),won:N(`study-won`),lost:N(`study-lost`),share:({count:e,share:t,low:n,high:r})=>N(`study-share`,{count:e,share:Ti(t),low:Math.round(100*n),high:Ti(r)})},t8=e=>`${100*e}%`;function n8({kind:e,share:t}){let[n,r]=[t8(t.low),t8(t.high)];return A(`div`,{class:`outcome ${e}`,children:[A(`b`,{children:$[e]}),A(`svg`,{"aria-hidden":`true`,children:[A(`rect`,{class:`track`,width:`100%`,height:`100%`}),A(`rect`,{class:`bar`,width:t8(t.share),height:`100%`}),A(`line`,{x1:n,x2:r,y1:`50%`,y2:`50%`}),A(`line`,{x1:n,x2:n,y1:`20%`,y2:`80%`}),A(`line`,{x1:r,x2:r,y1:`20%`,y2:`80%`})]}),A(`span`,{children:$.share(t)})]})}function r8({level:e,volunteers:t,wins:n,losses:r,draws:i,abandoned:a}){let o=n.count+r.count+i;return A(`div`,{class:`tally`,role:`group`,"aria-label":$.levels[e],children:[A(`h3`,{children:$.levels[e]}),o>0&&A(b,{children:[A(n8,{kind:`won`,share:n}),A(n8,{kind:`lost`,share:r})]}),A(`p`,{class:`aside`,children:t>0?$.counts(t,o,i,a):$.none})]})}function i8({game:e,title:t,player:n,levels:r}){return A(`section`,{class:`card-panel`,children:[A(`h2`,{children:$.subject(nc(t,rc(e).options),z.player(n))}),r.map(e=>A(r8,{...e},e.level))]})}function a8({session:{study:e}}){return A(lv,{title:$.results,children:[e?.findings.map(e=>A(i8,{...e},`${e.game} ${e.player}`)),e&&A(`p`,{class:`aside`,children:e.findings.length>0?$.method:$.none}),A(`a`,{class:`button`,href:c_.study,children:P.study})]})}function o8(){let[e,t]=D(i3);return A(bl,{label:P.yourName,value:e,maxLength:25,required:!0,onChange:e=>{t(e),a3(e)}})}function s8({done:e,goal:t}){return A(`label`,{class:`notice`,children:[A(`progress`,{value:e,max:t}),P.progress(e,t)]})}var c8=[`beginner`,`intermediate`,`advanced`],l8={game:`truco`,player:`fuzzy`};function u8({session:{games:e,study:t,busy:n,send:r},...i}){let[a,o]=D(l8),[,s]=D({}),c=i.game??a.game,l=e.find(({name:e})=>e===rc(c).name),u=l?.players.map(({name:e})=>e)??[],d=i.player??u.find(e=>e===a.player)??u[0]??``,f=c8.find(e=>e===Tt(`study.level.${c}`))??null,p=t?.findings.find(e=>e.game===c&&e.player===d);return A(lv,{title:$.title,children:[t&&A(f4,{class:`card-panel`,onSubmit:()=>f&&r({type:`volunteer`,enrolment:{game:c,player:d,name:i3(),level:f}}),children:[A(`h2`,{children:$.subject(l?.title??c,z.player(d))}),A(`p`,{children:$.about(t.goal)}),i.game===null&&A(xl,{label:$.game,value:c,entries:e.map(({name:e,title:t})=>[e,t]),onChange:e=>o({...a,game:e})}),i.player===null&&A(xl,{label:$.player,value:d,entries:u.map(e=>[e,z.player(e)]),onChange:e=>o({...a,player:e})}),A(Sl,{label:$.level,value:f,entries:c8.map(e=>[e,$.levels[e]]),required:!0,onChange:e=>{en(`study.level.${c}`,e??``),s({})}}),A(o8,{}),A(`p`,{class:`aside`,children:$.kept}),A(`button`,{class:`button primary`,disabled:n,children:$.start}),A(s8,{done:p?.yours??0,goal:t.goal})]}),A(`a`,{class:`button bare`,href:c_.results,children:$.seeResults})]})}function d8(){return A(`main`,{class:`gone`,children:[A(`img`,{src:l6,alt:``,width:`64`}),A(`h1`,{children:P.goneTitle}),A(`p`,{children:P.goneWhy}),A(`a`,{class:`button primary`,href:c_.home,children:P.allGames})]})}var f8=200;function p8({name:e,seated:t,text:n}){return A(b,{children:[A(`b`,{children:e}),!t&&A(`small`,{children:[` (`,Q.spectator,`)`]}),`: `,n]})}function m8({table:e,lines:t,act:n}){let[r,i]=D(``),[[a,o]]=D([t.at(-1)?.number,i3()!==``]),[s]=Eo(e),c=t.at(-1),l=e=>n({type:`say`,name:i3(),text:e});return A(`section`,{class:`chat`,"aria-label":Q.chat,children:[A(`h2`,{children:Q.chat}),A(`div`,{class:`scroll`,tabIndex:0,children:A(`div`,{role:`log`,children:t.map(e=>A(`p`,{children:A(p8,{...e})},e.number))})}),A(f4,{class:`talk`,onSubmit:function(){r.trim()!==``&&l(r),i(``)},children:[!s&&!o&&!e.room?.waiting&&A(o8,{}),A(`div`,{class:`phrases`,children:Q.phrases.map(e=>A(`button`,{type:`button`,class:`button`,onClick:({currentTarget:t})=>t.form?.reportValidity()&&l(e),children:e},e))}),A(`div`,{class:`inline`,children:[A(`input`,{type:`text`,"aria-label":Q.message,placeholder:Q.message,autocomplete:`off`,enterkeyhint:`send`,maxLength:f8,value:r,onInput:({currentTarget:e})=>i(e.value)}),A(`button`,{class:`button`,"aria-label":Q.send,children:A(F,{name:`send`})})]})]}),c&&c.number!==a&&c.name!==(s?.name??i3())&&A(`p`,{class:`overheard`,"aria-hidden":`true`,children:A(p8,{...c})},c.number)]})}function h8({table:e,claims:t,act:n}){let r=Q.deserted(e.seats.find(({yours:e})=>!e)?.name??``);return bt(r),A(`div`,{class:`proposal yours claims`,children:[A(`p`,{children:r}),t.map(e=>A(`button`,{class:j(`button`,{primary:e===`win`}),onClick:()=>n({type:`claim`,what:e}),children:Q.claim(e)},e))]})}var g8=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(g8||{}),_8=[0,1],v8=[1,0],y8=[2,3],b8=[3,2],x8={L:_8,M:v8,Q:y8,H:b8},S8=/^\d*$/,C8=/^[A-Z0-9 $%*+./:-]*$/,w8=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,T8=1,E8=40,ex=3,tx=3,nx=40,rx=10,ix=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],ax=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],ox=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<T8||e>E8)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,g8.Timing),this.setFunctionModule(e,6,e%2==0,g8.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,cx(r,e));this.setFunctionModule(8,7,cx(r,6)),this.setFunctionModule(8,8,cx(r,7)),this.setFunctionModule(7,8,cx(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,cx(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,cx(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,cx(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=cx(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,g8.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,g8.Alignment)}setFunctionModule(e,t,n,r=g8.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==Sx(t,n))throw RangeError(`Invalid argument`);let r=ax[n[0]][t],i=ix[n[0]][t],a=Math.floor(xx(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=Cx(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=wx(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(xx(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=cx(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=ex:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*nx),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*nx}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=ex:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*nx),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*nx}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=tx)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*rx}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function sx(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function cx(e,t){return!!(e>>>t&1)}var lx=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},ux=[1,10,12,14],dx=[2,9,11,13],fx=[4,8,16,16];function px(e,t){return e[Math.floor((t+7)/17)+1]}function mx(e){let t=[];for(let n of e)sx(n,8,t);return new lx(fx,e.length,t)}function hx(e){if(!_x(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);sx(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new lx(ux,e.length,t)}function gx(e){if(!vx(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=w8.indexOf(e.charAt(n))*45;r+=w8.indexOf(e.charAt(n+1)),sx(r,11,t)}return n<e.length&&sx(w8.indexOf(e.charAt(n)),6,t),new lx(dx,e.length,t)}function _x(e){return S8.test(e)}function vx(e){return C8.test(e)}function yx(e,t){let n=0;for(let r of e){let e=px(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function bx(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function xx(e){if(e<T8||e>E8)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Sx(e,t){return Math.floor(xx(e)/8)-ix[t[0]][e]*ax[t[0]][e]}function Cx(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=Tx(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=Tx(n,2)}return t}function wx(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=Tx(t,e))}return n}function Tx(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function Ex(e,t,n=1,r=40,i=-1,a=!0){if(!(T8<=n&&n<=r&&r<=E8)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=Sx(o,t)*8,i=yx(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[v8,y8,b8])a&&s<=Sx(o,e)*8&&(t=e);let c=[];for(let t of e){sx(t.mode[0],4,c),sx(t.numChars,px(t.mode,o),c);for(let e of t.getData())c.push(e)}let l=Sx(o,t)*8;sx(0,Math.min(4,l-c.length),c),sx(0,(8-c.length%8)%8,c);for(let e=236;c.length<l;e^=253)sx(e,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>u[t>>>3]|=e<<7-(t&7)),new ox(o,t,u,i)}function e5(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:_x(e)?[hx(e)]:vx(e)?[gx(e)]:[mx(bx(e))]:Array.isArray(e)?[mx(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=Ex(c,x8[n],i,a,o,r),u=t5({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function t5(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=g8.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}function n5({text:e}){let{size:t,data:n}=nt(()=>e5(e,{border:3,ecc:`M`}),[e]),r=n.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``));return A(`svg`,{class:`qr`,viewBox:`0 0 ${t} ${t}`,role:`img`,"aria-label":Q.qrCode,children:A(`path`,{d:r.join(``)})})}function r5({id:e,address:t,code:n}){let{href:r,isLocal:i}=a2(c_.table(e),location.href,t);return A(`div`,{class:`invitation`,children:[!i&&A(n5,{text:r}),A(`div`,{children:[n&&A(`p`,{class:`code`,children:[Q.code,` `,A(`strong`,{children:n})]}),A(r2,{text:r}),A(`p`,{class:`aside`,children:i?Q.onlyHere:Q.scan})]})]})}function i5(e){let[t,n]=D(!1);return A(b,{children:[t&&A(f_,{title:Q.invite,onClose:()=>n(!1),children:A(r5,{...e})}),A(ra,{icon:`people`,label:Q.invite,look:`bare`,onClick:()=>n(!0)})]})}function a5({table:e,proposal:{what:t,by:n,awaited:r,declined_by:i},act:a}){let o=t===`stop`&&e.count!==null?is(e,K(e).lead?.(e)??null):null,s=Q.asked(t,o),c=ns(e);function l(){return i===null?c?Q.asks(R(e,n),s):Q.awaits(P.team(r.map(t=>R(e,t))),s):Q.declined(R(e,i),s)}return bt(l()),c?A(`div`,{class:`proposal yours`,children:[A(`p`,{children:l()}),A(`button`,{class:`button`,onClick:()=>a({type:`decline`}),children:Q.decline}),A(`button`,{class:`button primary`,onClick:()=>a({type:`agree`,to:t}),children:Q.agree})]}):A(`p`,{class:`proposal`,children:l()})}function o5({table:e,act:t}){let n=tt(0),r=Eo(e).length>0,i=es(e).length<e.seats.length;return A(f4,{class:`seats`,onSubmit:()=>t({type:`sit`,seat:n.current,name:i3()}),children:[!r&&A(o8,{}),A(`ol`,{class:`lines`,children:e.seats.map(({presence:a,yours:o,side:s,player:c},l)=>A(`li`,{children:[A(`div`,{children:[A(`p`,{class:`aside`,children:[P.seat(l+1),i&&Q.team(s),o&&Q.you].filter(Boolean).join(` · `)}),a.type===`open`?A(`i`,{children:P.openSeat}):A(dc,{table:e,seat:l+1})]}),a.type===`open`&&A(`button`,{class:r?`button`:`button primary`,"aria-label":Q.sitAt(l+1),onClick:()=>n.current=l+1,children:Q.sit}),o&&A(`button`,{type:`button`,class:`button`,onClick:()=>t({type:`leave`}),children:Q.leave}),e.room?.hosting&&!o&&a.type!==`open`&&c===null&&A(`button`,{type:`button`,class:`button`,onClick:()=>t({type:`free`,seat:l+1}),children:Q.free})]},l))})]})}function s5({table:e,act:t,game:n}){let[r,i]=D(iy(n)),{regulars:a}=K(e),o=e.seats.map((e,t)=>({name:a[t]??P.player(t+1),player:r}));return A(f4,{class:`inline`,onSubmit:()=>t({type:`start`,bots:o}),children:[A(xl,{label:Q.bots,value:r,entries:n.players.map(({name:e})=>[e,z.player(e)]),onChange:i}),A(`button`,{class:`button gold`,children:e.seats.some(({presence:e})=>e.type===`open`)?Q.startWithBots:Q.startNow})]})}function c5({seats:e}){let t=e.filter(({name:e,player:t})=>e!==``&&t===null),[n,r]=[t[0],t.find(({presence:e})=>e.type===`away`)];return r?Q.waitsFor(r.name):n&&n.ready!==null?Q.startedBy(n.name):Q.startsWhenFull}function l5(e){let{act:t,address:n,games:r}=e.session,{id:i,code:a,table:o}=e.seated,s=r.find(({name:e})=>e===o.name);return A(lv,{title:o.title,subtitle:K(o).subtitle(rc(o.game).options),children:[A(`section`,{class:`card-panel`,"aria-label":Q.seats,children:[e.room.called_off&&A(`p`,{class:`proposal`,role:`status`,children:Q.calledOff}),A(o5,{table:o,act:t}),A(`p`,{class:`aside`,children:c5(o)}),s&&Eo(o).length>0&&A(s5,{table:o,act:t,game:s})]}),A(`section`,{class:`card-panel`,children:[A(`h2`,{children:Q.invite}),A(r5,{id:i,address:n,code:a})]}),A(m8,{table:o,lines:e.room.chat,act:t})]})}function u5(e,t,n){let r=t.room?.chat.at(-1),i=r&&r.number!==e.room?.chat.at(-1)?.number&&r.name!==n;return[rv(e,t).findLast(({sound:e})=>e)?.sound,!e.result&&t.result&&function(e){let[t,n]=[e.result?.winner??null,ts(e)];return t===null||n===null?`over`:t===n?`won`:`lost`}(t),!ns(e)&&ns(t)&&`asked`,i&&`chat`].filter(e=>typeof e==`string`)}var d5=.3;function f5(e){O(()=>{let e=()=>void E3();return addEventListener(`click`,e),()=>removeEventListener(`click`,e)},[]),T0(e,t=>{u5(t,e,Eo(e)[0]?.name??i3()).forEach((e,t)=>n6(e,t*d5))})}function p5({seats:e,set_up:t,progress:n}){let[r,i]=e.filter(({player:e})=>e===null),a=new Set(e.flatMap(e=>e.side===r?.side?[]:[e.player??``]));return r?.yours&&!i&&!t&&!n&&a.size===1?wv.findIndex(e=>a.has(e)):-1}function m5(e){let{result:t,family:n}=e,r=tt(!1),[,i]=D({}),a=p5(e);k(()=>{if(r.current&&t&&t.winner!==null&&a>=0){let r=e.seats.some(({yours:e,side:n})=>e&&n===t.winner);ny(n,ey(ty(n),a,r,K(e).isLucky??!1)),i({})}r.current=!t},[!t]);let o=ry(n);if(!t||a<0||o===wv[a])return null;let s=e.seats.map(({name:e,player:t})=>({name:e,player:t&&o}));return{rung:o,setup:{game:ic(e),position:null,moves:[],seats:s,...dy(ay)}}}function h5({session:e,table:t}){let n=m5(t);return!t.result||t.moves.length===0||t.progress?null:A(`div`,{class:`controls afterwards`,children:[A(db,{table:t}),n&&A(`button`,{class:`button gold`,disabled:e.busy,onClick:()=>e.send({type:`create`,setup:n.setup}),children:T4.tryLevel(n.rung)})]})}function g5({question:e,lapsed:t,onYes:n,onClose:r}){return A(f_,{title:e.title,onClose:r,children:[A(`p`,{children:e.warning}),A(`footer`,{children:[A(`button`,{class:`button`,onClick:r,children:P.keepPlaying}),A(`button`,{class:`button primary`,disabled:t,onClick:()=>{r(),n()},children:e.yes})]})]})}function _5(e){let t=e.viewer??1,n=Eo(e).filter(n=>n!==e.seats[t-1]),r=n.map(({name:e})=>e);return n.length===0&&(e.stop===`made`||!e.count)?null:e.count?P.confirmCount(is(e,K(e).lead?.(e)??null),r):P.confirmDraw(R(e,t),P.team(r))}function v5(e,t){return e===`stop`?_5(t):e===`resign`?P.confirmResign(es(t).length):null}function y5(e){if(e.result||Eo(e).length===0)return[];if(e.seats.some(({ready:e})=>e!==null))return[`resign`];let t=e.seats.some(({yours:e,player:t})=>!e&&t===null)?[`undo`,`hint`,`stop`,`resign`]:K(e).controls;return e.progress?t.filter(e=>e!==`undo`&&e!==`hint`):t}function b5(e,t){return e===`rematch`&&t.progress?P.nextMatch:e===`stop`&&t.stop===`made`?P.accept:e===`stop`&&t.count?P.count:P.offers[e]}function x5({table:e,onUse:t}){let[n,r]=D(null),i=new Set([...y5(e),...e.offers]),a=n&&v5(n,e);return A(`div`,{class:`controls`,children:[[...i].map(n=>A(`button`,{class:j(`button`,{primary:n===`rematch`||n===`resume`,gold:n===`stop`&&e.stop===`made`}),disabled:!e.offers.includes(n),onClick:()=>v5(n,e)?r(n):t(n),children:[A(F,{name:n}),b5(n,e)]},n)),n&&a&&A(g5,{question:a,lapsed:!e.offers.includes(n),onYes:()=>t(n),onClose:()=>r(null)})]})}function S5({table:e,decision:t,onClose:n}){let{Reasons:r}=K(e),i=e.moves[t.ply]?.seat;return!r||!i?null:A(f_,{title:P.decisionOf(R(e,i)),onClose:n,children:A(r,{why:t.why})})}function C5({name:e,onReveal:t}){return bt(P.passTo(e)),A(`div`,{class:`handover`,children:[A(`h2`,{children:P.passTo(e)}),A(`button`,{class:`button primary`,"data-play":!0,onClick:t,children:P.reveal}),A(`p`,{children:P.revealWhen})]})}function w5({session:e,seated:t}){let[{act:n,address:r},{table:i}]=[e,t],{result:a,handover:o,room:s,progress:c}=i,[l,u]=D(null);return f5(i),s?.waiting?A(l5,{session:e,seated:t,room:s}):A(sv,{table:i,play:e=>n({type:`move`,move:e,plies:i.moves.length}),explain:e=>{u(e),n({type:`explain`,ply:e})},back:A(cv,{href:c_.home,label:P.allGames}),tools:A(b,{children:[A(w0,{...i}),s&&A(i5,{id:t.id,address:r}),A(c6,{})]}),chat:s&&A(m8,{table:i,lines:s.chat,act:n}),cover:o!==null&&A(C5,{name:R(i,o),onReveal:()=>n({type:`reveal`})}),children:[a&&A(fb,{table:i,title:as(i,a),reason:P.reasons[a.reason]}),s?.proposal&&A(a5,{table:i,proposal:s.proposal,act:n}),s&&s.claims.length>0&&A(h8,{table:i,claims:s.claims,act:n}),A(x5,{table:i,onUse:e=>n({type:e})}),A(h5,{session:e,table:i}),A(ib,{table:i,room:s}),i.round>0&&A(`p`,{class:`notice`,children:function(e){let t=t=>Co(e,t)[0]?.wins??0;return P.tally(es(e).map(n=>[To(e,n),t(n)]),e.draws)}(i)}),c&&A(s8,{done:c[0],goal:c[1]}),i.decision?.ply===l&&A(S5,{table:i,decision:i.decision,onClose:()=>u(null)})]})}function T5({loading:e,saving:t}){let n=e??t;return n===null?null:A(`label`,{class:e===null?`loading behind`:`loading`,children:[e===null?P.saving:P.loading,A(`progress`,{value:n})]})}function E5({route:e,session:t}){let{seated:n,gone:r,stale:i,silent:a,pending:o}=t;switch(e.page){case`home`:return A(b6,{session:t});case`lobby`:return A(S6,{session:t});case`analysis`:return A(w4,{session:t,opening:e.opening});case`games`:return A(E6,{session:t});case`replay`:return A(mb,{session:t});case`study`:return A(u8,{session:t,game:e.game,player:e.player});case`results`:return A(a8,{session:t});case`table`:return n?.id===e.id?A(`div`,{inert:i||a,children:A(ac.Provider,{value:!i&&!a&&!n.trouble,children:A(oc.Provider,{value:o!==null,children:A(w5,{session:t,seated:n},n.id)})})}):r?A(d8,{}):null}}var e7=`button, a[href], input, select, label, summary, [data-play]`,t7=400,n7=1e3,r7=3e3,i7=[[0,0],[-14,0],[14,0],[0,-14],[0,14]],a7=new Map,o7=null,s7=!1;function c7(e){a7.get(e)?.cancel();let t=e.animate({pointerEvents:[`none`,`none`]},{id:`tap-guard`,duration:t7});a7.set(e,t),t.onfinish=()=>a7.get(e)===t&&a7.delete(e)}function l7(e,{x:t,y:n}){let{left:r,right:i,top:a,bottom:o}=e.getBoundingClientRect();return r<=t&&t<=i&&a<=n&&n<=o}function u7(e){let t=document.elementFromPoint(e.x,e.y);return[...a7].find(([n,{playState:r}])=>r===`running`&&t?.contains(n)&&l7(n,e))?.[0]}var d7=e=>u7(e)??document.elementFromPoint(e.x,e.y)?.closest(e7)??null;function f7({control:e,spots:t}){for(let n of t){let t=d7(n.at);t&&t!==n.control&&t!==e&&c7(t),n.control=t}}function p7(e){e.flatMap(({addedNodes:e})=>[...e].filter(e=>e instanceof Element)).flatMap(e=>[e,...e.querySelectorAll(e7)]).filter(e=>e.matches(e7)&&function(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}(e)).forEach(c7)}function m7(e){e.preventDefault(),e.stopPropagation()}document.documentElement.lang=bi,new MutationObserver(function(e){let t=performance.now()-(o7?.time??-1/0);o7&&t<r7&&f7(o7),t>n7&&p7(e)}).observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`hidden`,`open`]}),addEventListener(`pointerdown`,function(e){if(s7=u7(e)!==void 0){m7(e);return}let t=i7.map(([t,n])=>({x:e.x+t,y:e.y+n})).map(e=>({at:e,control:d7(e)}));o7={time:performance.now(),control:d7(e),spots:t}},!0),addEventListener(`pointerup`,()=>o7&&(o7.time=performance.now()),!0),addEventListener(`pointercancel`,()=>o7=null,!0),addEventListener(`click`,function(e){e.detail!==0&&(s7||u7(e))&&m7(e),s7=!1},!0),function(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=y(b,{children:[t]}),a=[],o=[],se(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),ue(a,n.__k,o),n.__k.props.children=null}(A(function(){let e=u_(),t=e8(e),n=e.page===`table`?t.seated:null,r=[t.warning,t.error].filter(e=>e!==ta(n?.trouble??``));return O(()=>{document.title=P.pageTitle(n?.table.title)},[n?.table.title]),A(b,{children:[A(E5,{route:e,session:t}),A(`div`,{class:`toasts`,role:`alert`,children:[(t.status===`down`||t.silent)&&A(`p`,{class:`toast`,children:t.pending?P.movePending:P.reconnecting}),n?.trouble&&A(`p`,{class:`toast`,children:ta(n.trouble)}),r.filter(Boolean).map(e=>A(`p`,{class:`toast refused`,children:[e,A(ra,{icon:`close`,label:P.close,look:`bare`,onClick:t.dismiss})]},e))]}),A(T5,{loading:t.loading,saving:t.saving})]})},{}),document.body);